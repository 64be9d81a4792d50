import { LoaderCircle } from "lucide-react";
import css from "./Spinner.module.css";

export function Spinner() {
  return <LoaderCircle className={css.spinner} />;
}
