import { Bug } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "../ui/Button";
import { Empty } from "../ui/States";

type Props = { location: string; children: ReactNode };
type State = { error?: Error };

/** Keeps a fault in one screen from blanking the window. Going elsewhere clears it. */
export class CrashGuard extends Component<Props, State> {
  state: State = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  componentDidUpdate(previous: Props) {
    if (this.state.error && previous.location !== this.props.location) this.setState({ error: undefined });
  }

  render() {
    if (!this.state.error) return this.props.children;
    const reload = <Button onClick={() => location.reload()}>Reload</Button>;
    return (
      <Empty icon={Bug} title="This screen ran into a fault" action={reload}>
        Your automations are still running. {this.state.error.message}
      </Empty>
    );
  }
}
