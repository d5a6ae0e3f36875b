"""The server size, through its proxy and across its processes."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
import yaml
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.harness import classroom, live
from tests.harness.cast import PASSWORD
from tests.harness.programs import need, until
from tests.harness.school import CHECKOUT, METRICS_TOKEN, school

pytestmark = pytest.mark.one_size


def compose_config(folder, variables):
    (folder / ".env").write_text(variables)
    (folder / "docker-compose.yml").write_text((CHECKOUT / "docker-compose.yml").read_text())
    command = [need("docker-compose", "docker-compose"), "config"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_the_compose_file_is_valid_and_opens_only_the_proxy(tmp_path):
    address = "ACADEMY_URL=https://academy.school.example\n"
    assert "POSTGRES_PASSWORD" in compose_config(tmp_path, address).stderr
    result = compose_config(tmp_path, f"{address}POSTGRES_PASSWORD=abc\n")
    services = yaml.safe_load(result.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    assert [name for name, service in services.items() if "healthcheck" not in service] == [
        "prepare"
    ]


def test_the_proxy_logs_and_metrics(site, ana, admin, tmp_path):
    with school(tmp_path) as server:
        assert "no issues" in server.run("check", "--deploy", "--fail-level", "WARNING").stdout
        elsewhere = httpx.HTTPTransport(verify=server.tls, local_address="127.0.0.9")
        headers = {"Origin": server.url, "X-Forwarded-For": "192.0.2.1"}
        with httpx.Client(base_url=server.url, transport=elsewhere, headers=headers) as browser:
            page = browser.get("/login/")
            assert "default-src 'self'" in page.headers["Content-Security-Policy"]
            assert "unsafe" not in page.headers["Content-Security-Policy"]
            form = {"login": "ana.silva", "password": PASSWORD}
            token = {"X-CSRFToken": browser.cookies["csrftoken"]}
            assert (
                "Secure" in browser.post("/login/", data=form, headers=token).headers["Set-Cookie"]
            )
            browser.get("/start/a-secret-token/")
            assert browser.get("/metrics").status_code == 404

        lines = [json.loads(line) for line in server.logs.splitlines()]
        (login,) = [line for line in lines if line.get("method") == "POST"]
        assert (login["route"], login["client"]) == ("/login/", "127.0.0.9")
        assert "/start/<str:token>/" in server.logs
        assert "a-secret-token" not in server.logs
        assert PASSWORD not in server.logs

        metrics = f"http://127.0.0.1:{server.webs[0].port}/metrics"
        assert httpx.get(metrics).status_code == 401
        bearer = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        until(lambda: 'queue_up{queue="runs"} 1' in httpx.get(metrics, headers=bearer).text)
        server.run("alive", "runs")
        status = httpx.get(
            f"{server.url}/admin/status/", cookies=admin.login_cookie, verify=server.tls
        )
        assert "Working" in status.text
        assert "PostgreSQL" in status.text


def test_two_web_processes_share_one_room_and_count_a_mark_once(site, tmp_path):
    session, cookies = classroom.prepare(20)
    with school(tmp_path) as server, ExitStack() as sockets, ThreadPoolExecutor(40) as pool:
        twice = [(cookie, web) for cookie in cookies for web in server.webs]

        def sit(cookie, web):
            host = f"127.0.0.1:{web.port}"
            socket = connect(
                f"ws://{host}/live/{session.pk}/phone/socket/",
                origin=f"http://{host}",
                additional_headers={"Cookie": cookie},
                max_queue=None,
            )
            page = live.Socket(sockets.enter_context(socket))
            return page.until(lambda: page.view and page.you)

        # Each student arrives on both processes at once, and shoots the same arrow on both.
        pages = list(pool.map(lambda pair: sit(*pair), twice))
        shots = [page.shot() for page in pages]
        assert {ack["t"] for ack in pool.map(live.Socket.send, pages, shots)} == {"ack"}
        assert server.query("SELECT count(*) FROM live_seat GROUP BY side") == [(10,), (10,)]
        assert server.query("SELECT count(*) FROM live_arrow") == [(20,)]
        for page in pages:
            page.until(lambda p=page: sum(arm["shot"] for arm in p.step["arms"].values()) == 20)
            assert page.view == pages[0].view

        def submit(cookie, web):
            student = classroom.Student(1, cookie, f"http://127.0.0.1:{web.port}", None)
            as_if_proxied = {
                "X-Forwarded-Proto": "https",
                "Origin": f"https://127.0.0.1:{web.port}",
            }
            form = {"answer": "def double_1(x):\n    return 2 * x"}
            with student.http as http:
                return http.post(
                    "/lessons/drill/double-1/answer/", data=form, headers=as_if_proxied
                )

        assert {reply.status_code for reply in pool.map(lambda p: submit(*p), twice)} == {200}
        marks = "SELECT status, count(*) FROM submissions_attempt GROUP BY status"
        until(lambda: "pending" not in dict(server.query(marks)), seconds=180)
        assert server.query(marks) == [("right", 20)]

        # A process that is asked to stop tells its sockets to move on.
        server.webs[0].stop()
        with pytest.raises(ConnectionClosed) as closed:
            pages[0].until(lambda: False)
        assert closed.value.rcvd.code == 1012
        assert sit(cookies[0], server.webs[1]).you["seat"] == pages[0].you["seat"]
