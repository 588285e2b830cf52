"""A loopback proxy in front of the test site, which stands in for a bad signal.

The `phone` fixture is a page behind the `proxy` fixture. The proxy is outside the browser, so its
faults reach service workers too, and they may be switched at any time:

    proxy.delay = 0.5                        # Seconds for each round trip, with or without a fault.
    proxy.fail(Fault.NO_CONNECTION)          # Every request, until the next `fail` or `mend`.
    proxy.fail(Fault.LOST_ANSWER, writes=1)  # The next POST only. Reads get through meanwhile.
    proxy.mend()
    with proxy.holding_answers(): ...        # The site acts, and its answers wait for the end.

To see what is stored while a fault lasts, go round the proxy with `phone.request.get(site + path)`.
Cookies ignore the port, so the phone owns the same rosters there.
"""

import time
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Lock, Thread
from urllib.parse import urlsplit


class Fault(Enum):
    HANG = auto()  # Never reaches the site. It fails at the next `fail` or `mend`.
    LOST_ANSWER = auto()  # The site acts, and the page sees a network error.
    NO_CONNECTION = auto()  # A network error at once, though `navigator.onLine` stays true.
    FOREIGN_404 = auto()  # Plain text, as from a reverse proxy while the site restarts.
    FOREIGN_403 = auto()  # HTML, as from a firewall.
    LOGIN_PAGE = auto()  # HTML with the status 200, as from a venue's wifi.


FOREIGN_ANSWERS = {
    Fault.FOREIGN_404: (404, "text/plain", b"404 page not found"),
    Fault.FOREIGN_403: (403, "text/html", b"<!DOCTYPE html><h1>Blocked by the firewall</h1>"),
    Fault.LOGIN_PAGE: (200, "text/html", b"<!DOCTYPE html><h1>Log in to the wifi</h1>"),
}
# Chromium silently sends a request again if a connection that it kept closes without a byte.
# Two lengths are a network error that it reports.
BROKEN_ANSWER = b"HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\n"
HOP_HEADERS = {"connection", "content-length", "transfer-encoding"}


class Proxy(ThreadingHTTPServer):
    """`requests` lists each request so far as (method, path, the fault that it met or None)."""

    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Relay)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.site_port = urlsplit(site).port
        self.delay = 0.0
        self.requests = []
        self._fault, self._writes_left = None, None
        self._switched = Event()
        self._lock = Lock()
        self.may_answer = Event()
        self.may_answer.set()

    def fail(self, fault, writes=None):
        """Gives the fault to every request from now on, or only to the next so many writes."""
        with self._lock:
            self._fault, self._writes_left = fault, writes
            self._switched.set()
            self._switched = Event()

    def mend(self):
        """Ends the fault. The delay stays."""
        self.fail(None)

    @contextmanager
    def holding_answers(self):
        self.may_answer.clear()
        try:
            yield
        finally:
            self.may_answer.set()

    def writes(self):
        return sum(method == "POST" for method, _, _ in self.requests)

    def admit(self, method, path):
        """The fault that this request meets, and an event that is set at the next switch."""
        with self._lock:
            if self._writes_left is None:
                fault = self._fault
            elif self._writes_left and method not in ("GET", "HEAD"):
                fault = self._fault
                self._writes_left -= 1
            else:
                fault = None
            self.requests.append((method, path, fault))
            return fault, self._switched


class Relay(BaseHTTPRequestHandler):
    """Carries one request on each connection."""

    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # The browser gave up, or its tab closed.
            super().handle()

    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault, switched = self.server.admit(self.command, self.path)
        one_way = self.server.delay / 2
        time.sleep(one_way)
        if fault is Fault.HANG:
            switched.wait()
        from_site = self.ask_site(body) if fault in (None, Fault.LOST_ANSWER) else None
        time.sleep(one_way)
        self.server.may_answer.wait()
        if fault is None:
            self.answer(*from_site)
        elif fault in FOREIGN_ANSWERS:
            status, media_type, content = FOREIGN_ANSWERS[fault]
            self.answer(status, [("Content-Type", media_type)], content)
        else:
            self.wfile.write(BROKEN_ANSWER)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = relay

    def ask_site(self, body):
        with closing(HTTPConnection("127.0.0.1", self.server.site_port)) as connection:
            connection.request(self.command, self.path, body or None, dict(self.headers))
            response = connection.getresponse()
            return response.status, response.getheaders(), response.read()

    def answer(self, status, headers, content):
        self.protocol_version = "HTTP/1.1"  # Chromium ignores an ETag in HTTP/1.0.
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in HOP_HEADERS:
                self.send_header(name, value)
        if status not in (204, 304):
            self.send_header("Content-Length", str(len(content)))
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(content)


@contextmanager
def proxying(site):
    """Yields a running proxy for a site on loopback."""
    with Proxy(site) as proxy:
        Thread(target=proxy.serve_forever, args=(0.02,)).start()
        try:
            yield proxy
        finally:
            proxy.mend()
            proxy.shutdown()
