import { Toast } from "@base-ui/react/toast";
import { CircleAlert, X } from "lucide-react";
import { Button, IconButton } from "./Button";
import { Ticks } from "./Ticks";
import css from "./Toasts.module.css";

const manager = Toast.createToastManager();

export function toast(title: string, action?: { label: string; onClick: () => void }) {
  const id = manager.add({
    title,
    timeout: action ? 10_000 : 4_000,
    actionProps: action && {
      children: action.label,
      onClick: () => {
        manager.close(id);
        action.onClick();
      },
    },
  });
}

export function toastError(error: Error) {
  // With its text as its id, the same error again takes the place of the last.
  manager.add({ id: error.message, title: error.message, type: "error", timeout: 12_000 });
}

export function Toasts() {
  return (
    <Toast.Provider toastManager={manager}>
      <Toast.Portal>
        <Toast.Viewport className={css.viewport}>
          <List />
        </Toast.Viewport>
      </Toast.Portal>
    </Toast.Provider>
  );
}

function List() {
  return Toast.useToastManager().toasts.map((item) => (
    <Toast.Root key={item.id} toast={item} swipeDirection={[]} className={css.toast}>
      {item.type === "error" && <CircleAlert className={css.error} />}
      <Toast.Title className={css.title}>
        <Ticks>{String(item.title)}</Ticks>
      </Toast.Title>
      <Toast.Action render={<Button small />} />
      <Toast.Close render={<IconButton small icon={X} label="Dismiss" />} />
    </Toast.Root>
  ));
}
