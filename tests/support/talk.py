"""Scripting a conversation in a home where the advisor asks the same model too."""

from .model import tool_call


class Talk:
    """Gives the scripted commands to the conversation alone, which has the tools."""

    def __init__(self, model):
        self._model = model
        self._calls = []
        model.default = self._reply

    @property
    def requests(self):
        return [request for request in self._model.requests if request.tools]

    @property
    def last(self):
        return self.requests[-1]

    def run(self, command, args):
        """Have the model call `steward__run` next."""
        self._calls.append(tool_call("run", command=command, args=args))

    def _reply(self, request):
        return self._calls.pop(0) if request.tools and self._calls else "OK"
