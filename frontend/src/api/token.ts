/** The window opens at `#token=…&route=…`. The token moves to sessionStorage, where a reload finds it. */
function takeToken() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const given = fragment.get("token");
  if (given) {
    sessionStorage.setItem("token", given);
    history.replaceState(null, "", `#${fragment.get("route") ?? "/"}`);
  }
  return sessionStorage.getItem("token") ?? "";
}

export const authorization = { Authorization: `Bearer ${takeToken()}` };
