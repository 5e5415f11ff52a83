"""Debian's nginx with the settings that it is installed with, but on loopback."""

import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.browser.servers import PLAIN_NAME

_UNPACKED = Path(sys.prefix, "nginx")
"""Where .ci/run puts it."""
NGINX = shutil.which("nginx") or shutil.which("nginx", path=_UNPACKED / "usr/sbin")


@contextmanager
def nginx(site, scratch):
    """Gives the site's link."""
    settings = Path(NGINX).parents[2] / "etc/nginx"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    own = "".join(f"{kind}_temp_path {scratch}/{kind};" for kind in kinds)
    own += f'server {{ listen 127.0.0.1:{port}; root "{site}"; }}'
    text = (settings / "nginx.conf").read_text().replace("include /etc/nginx/sites-enabled/*;", own)
    text = re.sub(r"(?m)^\s*(user |include .*\*).*", "", text).replace("/etc/nginx", str(settings))
    (scratch / "nginx.conf").write_text(re.sub(r"/var/log/nginx|/run", str(scratch), text))
    alone = "daemon off; master_process off;"
    command = [NGINX, "-c", scratch / "nginx.conf", "-e", "stderr", "-g", alone]
    with subprocess.Popen(command) as server:
        try:
            while not (scratch / "nginx.pid").exists():
                assert server.poll() is None
                time.sleep(0.05)
            yield f"http://{PLAIN_NAME}:{port}/"
        finally:
            server.terminate()
