"""A Slack-like webhook on loopback."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread


@contextmanager
def listening():
    """A server with the `url` to post to, the `texts` received, and how many `failures` to answer with first."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            failing, server.failures = server.failures > 0, server.failures - 1
            server.texts += [] if failing else [body["text"]]
            self.send_response(503 if failing else 200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.texts, server.failures = f"http://127.0.0.1:{server.server_port}/secret-token", [], 0
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        yield server
        server.shutdown()
