"""A built site, served from a sub-path on loopback and opened in Chromium."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import sync_playwright

from tests.browser.lab import Lab, find_chromium

LAPTOP = "laptop.test"  # loopback too, but the browser takes it for another computer on plain http


class CountingHandler(SimpleHTTPRequestHandler):
    def copyfile(self, source, destination):
        super().copyfile(source, destination)
        self.server.sent.append(source.tell())

    def end_headers(self):
        # Some hosts send these, and the site has to behave the same there.
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()

    def log_message(self, *_arguments):
        pass


@contextmanager
def visiting(site, host="127.0.0.1"):
    """Yields a `Lab` on the front page, with the sizes `sent` and any `outside` requests."""
    handler = partial(CountingHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        server.sent = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        context = playwright.chromium.launch_persistent_context(
            "",  # a new profile, with its cache on disk as a learner's is
            executable_path=find_chromium(),
            args=[f"--host-resolver-rules=MAP {LAPTOP} 127.0.0.1", "--no-proxy-server"],
            viewport={"width": 1100, "height": 900},
        )
        context.set_default_timeout(120_000)
        lab, origin = Lab(context.new_page(), site), f"http://{host}:{server.server_port}"
        lab.home, lab.sent, lab.outside = f"{origin}/{site.name}/", server.sent, []
        ours = (origin, "data:", "blob:")
        context.on("request", lambda r: r.url.startswith(ours) or lab.outside.append(r.url))
        lab.page.goto(lab.home)
        yield lab
        context.close()
        server.shutdown()
