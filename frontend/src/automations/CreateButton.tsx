import { ChevronDown, LayoutGrid, PencilLine, Plus } from "lucide-react";
import { navigate } from "wouter/use-hash-location";
import { Button } from "../ui/Button";
import { Menu, MenuItem } from "../ui/Menu";
import css from "./CreateButton.module.css";

export function CreateButton() {
  const more = (
    <Button variant="primary" icon={ChevronDown} aria-label="More ways to create" className={css.more} />
  );
  return (
    <div className={css.split}>
      <Button variant="primary" icon={Plus} className={css.main} onClick={() => navigate("/new")}>
        Create
      </Button>
      <Menu trigger={more}>
        <MenuItem icon={PencilLine} onClick={() => navigate("/new")}>
          Set up manually
        </MenuItem>
        <MenuItem icon={LayoutGrid} onClick={() => navigate("/templates")}>
          Start from a template
        </MenuItem>
      </Menu>
    </div>
  );
}
