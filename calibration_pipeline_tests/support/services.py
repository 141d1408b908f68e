"""Stand-ins on loopback for the services that alerts go to. Each takes and refuses what its documentation says."""

import email
import email.policy
import json
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, TCPServer
from threading import Event, Thread


@dataclass(frozen=True)
class Answer:
    status: int
    headers: dict = field(default_factory=dict)
    body: bytes = b""
    hangs: bool = False


def slack(path, payload):
    if not path.startswith("/services/"):
        return Answer(302, {"Location": "/"})
    return Answer(200, body=b"ok") if payload.get("text") or payload.get("attachments") else Answer(400)


def discord(path, payload):
    text = payload.get("text" if path.endswith("/slack") else "content", "")
    return Answer(204 if 0 < len(text) <= 2000 else 400)


def teams(path, payload):
    cards = [each["contentType"] for each in payload.get("attachments", ())]
    valid = payload.get("type") == "message" and cards == ["application/vnd.microsoft.card.adaptive"]
    return Answer(202 if valid and len(json.dumps(payload)) < 28_000 else 400)


def pagerduty(path, payload):
    if payload["event_action"] == "trigger":
        event = payload["payload"]
        valid = (
            len(event["summary"]) <= 1024
            and event["source"]
            and event["severity"] in ("critical", "error", "warning", "info")
        )
    else:
        valid = payload.get("dedup_key")
    return Answer(202 if valid and len(payload["routing_key"]) == 32 else 400)


@contextmanager
def _running(server):
    with server:
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def serving(service, first=(), tls=None):
    """A server with its `url`, the payloads `taken` and the `times` of all posts. The `first` answers go first."""
    answers = list(first)
    ended = Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            payload = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.times.append(time.monotonic())
            answer = answers.pop(0) if answers else service(self.path, payload)
            if answer.hangs:
                ended.wait()
            elif answer.status < 300:
                server.taken.append(payload)
            self._give(answer)

        def do_GET(self):
            self._give(Answer(200, body=b"<html>Welcome</html>"))

        def _give(self, answer):
            self.send_response(answer.status)
            for name, value in {"Content-Length": len(answer.body), **answer.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer.body)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    server.url = f"http://127.0.0.1:{server.server_port}"
    server.taken = []
    server.times = []
    with _running(server):
        try:
            yield server
        finally:
            ended.set()


@contextmanager
def mail_server():
    """As much of SMTP as it takes to have the messages `taken`."""

    class Handler(StreamRequestHandler):
        def handle(self):
            self.wfile.write(b"220 ready\r\n")
            for line in self.rfile:
                if line.upper().startswith(b"DATA"):
                    self.wfile.write(b"354 go on\r\n")
                    message = b"".join(iter(self.rfile.readline, b".\r\n"))
                    server.taken.append(email.message_from_bytes(message, policy=email.policy.default))
                self.wfile.write(b"221 bye\r\n" if line.upper().startswith(b"QUIT") else b"250 ok\r\n")

    server = TCPServer(("127.0.0.1", 0), Handler)
    server.taken = []
    with _running(server):
        yield server
