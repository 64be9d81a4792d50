import { AlertDialog } from "@base-ui/react/alert-dialog";
import { Button } from "./Button";
import css from "./dialog.module.css";

type Question = { title: string; text: string; action: string; onConfirm: () => void };

const handle = AlertDialog.createHandle<Question>();

export function askFirst(question: Question) {
  handle.openWithPayload(question);
}

export function Confirmations() {
  return (
    <AlertDialog.Root handle={handle}>
      {({ payload }) => (
        <AlertDialog.Portal>
          <AlertDialog.Backdrop className={css.backdrop} />
          <AlertDialog.Popup className={css.confirm}>
            <AlertDialog.Title>{payload?.title}</AlertDialog.Title>
            <AlertDialog.Description>{payload?.text}</AlertDialog.Description>
            <div className={css.buttons}>
              <AlertDialog.Close render={<Button>Not now</Button>} />
              <AlertDialog.Close
                onClick={payload?.onConfirm}
                render={<Button variant="danger">{payload?.action}</Button>}
              />
            </div>
          </AlertDialog.Popup>
        </AlertDialog.Portal>
      )}
    </AlertDialog.Root>
  );
}
