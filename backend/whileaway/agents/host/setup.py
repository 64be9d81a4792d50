"""Open a session and put its mode, model, effort and options in force before any prompt."""

from importlib.metadata import version

from whileaway.agents import faults
from whileaway.agents.host.peer import Json, Peer, Refused
from whileaway.agents.host.process import Stopped
from whileaway.agents.wire import Ready, Start
from whileaway.model.agents import Choice, Fault


class Setup:
    def __init__(self, start: Start, peer: Peer) -> None:
        self._start = start
        self._peer = peer
        self._name = start.agent.name
        self._session: Json = {}
        self._id = ""

    async def run(self) -> Ready:
        start = self._start
        client = {"name": "whileaway", "version": version("whileaway")}
        hello = {"protocolVersion": 1, "clientCapabilities": {}, "clientInfo": client}
        answer = await self._peer.call("initialize", hello, "starting")
        abilities = answer.get("agentCapabilities") or {}
        if start.check_login and (abilities.get("auth") or {}).get("status") not in (None, False):
            await self._check_login()
        resumed = await self._open(can_load=bool(abilities.get("loadSession")))
        # Efforts depend on the model, and a new model can change the mode.
        if start.model:
            await self._set_model()
        if start.effort:
            await self._set(self._option("thought_level"), start.effort, "effort")
        await self._set_mode()
        for id, value in start.options.items():
            await self._set_own_option(id, value)
        efforts = _choices(self._option("thought_level"))
        return Ready(session_id=self._id, resumed=resumed, models=self._models(), efforts=efforts)

    async def _check_login(self) -> None:
        try:
            status = await self._peer.call("auth/status", {}, "checking its login")
        except Refused:
            return
        if status.get("state") == "unauthenticated":
            raise Stopped(faults.fault_of(self._start.agent, "login"))

    async def _open(self, can_load: bool) -> bool:
        start = self._start
        params = {"cwd": start.cwd, "mcpServers": []} | ({"_meta": start.meta} if start.meta else {})
        if start.resume and can_load:
            self._id = start.resume
            try:
                self._session = await self._call("session/load", params, "resuming its session")
            except Refused:
                pass
            else:
                return True
        self._session = await self._peer.call("session/new", params, "opening a session")
        if not isinstance(id := self._session.get("sessionId"), str):
            raise Stopped(Fault(reason="agent_error", message=f"{self._name} opened a session with no id."))
        self._id = id
        return False

    async def _set_model(self) -> None:
        model = self._start.model
        if self._start.agent.model_variable:
            return
        if not self._option("model") and model in [choice.id for choice in self._models()]:
            await self._call("session/set_model", {"modelId": model}, "setting its model")
        else:
            await self._set(self._option("model"), model, "model")

    async def _set_mode(self) -> None:
        start = self._start
        option, modes = self._option("mode"), self._session.get("modes") or {}
        listed = [mode.get("id") for mode in modes.get("availableModes") or []]
        choices = [choice.id for choice in _choices(option)]
        refusal = "it is not offered"
        for mode in start.modes:
            try:
                if mode in listed:
                    await self._call("session/set_mode", {"modeId": mode}, "setting its mode")
                    return
                if mode in choices:
                    await self._set(option, mode, "mode")
                    return
            except Stopped as stopped:
                if stopped.fault.reason in ("crashed", "timeout"):
                    raise
                refusal = stopped.fault.message
        # Whichever mode it is in, since that may be one that the user or the project has defined.
        can_be_lax = any(mode in start.agent.lax_modes for mode in [*listed, *choices])
        if start.modes and start.access != "full" and (start.needs_mode or can_be_lax):
            message = f"Access `{start.access}` needs the mode `{start.modes[0]}` of {self._name}: {refusal}."
            raise Stopped(Fault(reason="access", message=message))

    async def _set_own_option(self, id: str, value: str | bool) -> None:
        option = next((option for option in self._options() if option.get("id") == id), {})
        if option.get("category") == "mode" and self._start.modes and self._start.access != "full":
            message = f"The option `{id}` would undo access `{self._start.access}`. Remove it."
            raise Stopped(Fault(reason="access", message=message))
        await self._set(option, value, f"option `{id}` with the value")

    async def _set(self, option: Json, value: str | bool, what: str) -> None:
        params: Json = {"configId": option.get("id"), "value": value}
        offered = [choice.id for choice in _choices(option)]
        if isinstance(value, bool) and option.get("type") == "boolean":
            params["type"] = "boolean"
        elif isinstance(value, bool) and set(offered) == {"on", "off"}:
            params["value"] = "on" if value else "off"
        elif value not in offered:  # some agents would accept it, and use another
            choices = f"It offers {', '.join(offered[:30])}." if offered else "Leave it out."
            message = f"{self._name} does not offer the {what} `{value}`. {choices}"
            raise Stopped(Fault(reason="option", message=message))
        try:
            answer = await self._call("session/set_config_option", params, "setting its options")
        except Refused as refused:
            if refused.fault.reason != "agent_error":
                raise
            message = f"The {what} `{value}` was refused. {refused.fault.message}"
            raise Stopped(Fault(reason="option", message=message)) from refused
        self._session["configOptions"] = answer.get("configOptions") or self._options()

    async def _call(self, method: str, params: Json, phase: str) -> Json:
        return await self._peer.call(method, {"sessionId": self._id, **params}, phase)

    def _options(self) -> list[Json]:
        return self._session.get("configOptions") or []

    def _option(self, category: str) -> Json:
        return next((option for option in self._options() if option.get("category") == category), {})

    def _models(self) -> list[Choice]:
        listed = (self._session.get("models") or {}).get("availableModels") or []
        return _choices(self._option("model")) or [
            Choice(model["modelId"], model.get("name") or model["modelId"]) for model in listed
        ]


def _choices(option: Json) -> list[Choice]:
    items = [item for entry in option.get("options") or [] for item in entry.get("options", [entry])]
    return [Choice(item["value"], item.get("name") or item["value"]) for item in items]
