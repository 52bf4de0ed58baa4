"""The real server, and a relay in front of it that records requests and injects faults."""

import http.client
import json
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[3]
OPTIONS = ["Flumazenil", "Naloxone", "Atropine"]
CHOICE = {"question": "Which reverses an opioid overdose?", "options": OPTIONS, "reference": "B"}
DOSE = {"question": "What is the dose?", "reference": 500, "unit": "mg", "kind": "decimal"}


class Server:
    """Runs dist/, so `npm run build` comes first."""

    def __init__(self, *flags, port=0):
        main = ROOT / "dist/cli/main.js"
        assert main.exists(), "run `npm ci` in the repository first"
        command = ["node", main, "serve", "--port", str(port), "--workers", "1", *flags]
        self._process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        printed = []
        for line in self._process.stdout:
            printed.append(line)
            if '"msg":"listening"' in line:
                self.url = json.loads(line)["url"]
                break
        else:
            raise RuntimeError(f"the server did not start:\n{''.join(printed)}")
        self.port = int(self.url.rpartition(":")[2])
        self._drain = threading.Thread(target=self._process.stdout.read, daemon=True)
        self._drain.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()


class Relay(ThreadingHTTPServer):
    """Each of `faults` handles one POST: given a function that forwards it, it gives the reply.

    A reply is (status, body, headers), or None to drop the connection.
    """

    request_queue_size = 128

    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), _RelayHandler)
        self.upstream = upstream.removeprefix("http://")
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.bodies, self.times, self.faults = [], [], []
        self.connections = set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A client that gave up has closed its socket."""


class _RelayHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self._reply(self._forward(None))

    def do_POST(self):
        relay, body = self.server, self.rfile.read(int(self.headers["content-length"]))
        relay.bodies.append(json.loads(body))
        relay.times.append(time.monotonic())
        relay.connections.add(self.client_address)
        fault = relay.faults.pop(0) if relay.faults else lambda forward: forward()
        self._reply(fault(lambda: self._forward(body)))

    def _forward(self, body):
        upstream = http.client.HTTPConnection(self.server.upstream)
        upstream.request(self.command, self.path, body, dict(self.headers))
        reply = upstream.getresponse()
        parsed = json.loads(reply.read())
        upstream.close()
        return reply.status, parsed, {}

    def _reply(self, reply):
        if reply is None:
            self.close_connection = True
            return
        status, body, headers = reply
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {**headers, "content-length": str(len(data))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def error_body(code, retryable=True):
    return {"error": {"code": code, "message": "injected", "retryable": retryable}}


def answer(status, body, **headers):
    return lambda _: (status, body, {k.replace("_", "-"): v for k, v in headers.items()})


def rewards(scores):
    return [score.reward for score in scores]
