import signal

import pytest

from tests.support.bouts import is_a_worker, party_at, workers_of
from tests.support.server import Server
from tests.support.waiting import eventually

GOBLINS = {"encounter": {"foes": [{"name": "Goblin", "count": 2}]}, "seed": 1}


def a_table(server):
    return party_at(server.new_table("torchlight"), "torchlight", 2)


def start(gm, fights=10_000):
    reply = gm.request("POST", "/simulations", json=GOBLINS | {"fights": fights})
    assert reply.status_code == 200, reply.text
    return f"/simulations/{reply.json()['id']}"


def ended(gm, path):
    eventually(lambda: not gm.request("GET", path).json()["running"], 300)
    return gm.request("GET", path).json()


def test_a_simulation_runs_to_its_end_and_no_player_hears_of_it(server):
    gm = a_table(server)
    ada = gm.join("Ada")
    before = gm.view()
    with ada.live() as receive:
        receive()
        path = start(gm, 6)
        done = ended(gm, path)
        assert (done["problem"], done["report"]["played"]) == ("", 6)
        story = gm.request("GET", f"{path}/fights/{done['report']['versions'][0]['examples']['bad']}").json()
        assert story["entries"][0]["move"] == "fight.start"
        assert gm.request("GET", "/simulations").json()["latest"] == done
        assert gm.view() == before
        gm.move("say", text="Ready?")
        assert (receive()["seq"], workers_of(server.pid)) == (before["seq"] + 1, [])
    asked = [("GET", "/simulations"), ("POST", "/simulations"), ("GET", path), ("POST", f"{path}/stop")]
    for method, route in [*asked, ("GET", f"{path}/fights/0"), ("GET", "/simulations/none")]:
        assert ada.request(method, route, json=GOBLINS).status_code == 403
    assert a_table(server).request("GET", path).status_code == 404


def test_play_goes_on_meanwhile_and_a_second_start_or_a_stop_ends_it(server):
    gm = a_table(server)
    first, second = start(gm), start(gm)
    assert gm.request("GET", first).status_code == 404
    gm.move("discard", piece=gm.pieces("character")[0]["id"])
    eventually(lambda: gm.request("GET", second).json()["report"]["played"], 300)
    stopped, again = (gm.request("POST", f"{second}/stop", json={}).json() for _ in range(2))
    assert stopped == again
    assert (stopped["running"], stopped["problem"], workers_of(server.pid)) == (False, "", [])
    assert len(stopped["report"]["versions"][0]["characters"]) == 2


def test_a_plan_that_is_refused_leaves_the_last_one_running(server):
    gm = a_table(server)
    path = start(gm)
    reply = gm.request("POST", "/simulations", json={})
    assert (reply.status_code, gm.request("GET", path).json()["running"]) == (409, True)
    gm.request("POST", f"{path}/stop", json={})


def test_jobs_and_their_time_have_limits(tmp_path):
    with Server(tmp_path, env={"RUSHLIGHT_MAX_TRIAL_JOBS": "1"}) as server:
        start(a_table(server))
        reply = a_table(server).request("POST", "/simulations", json=GOBLINS)
        assert (reply.status_code, "1 other table" in reply.text) == (429, True)
    with Server(tmp_path, env={"RUSHLIGHT_MAX_TRIAL_SECONDS": "1"}) as server:
        gm = a_table(server)
        assert "stopped after 1 second" in ended(gm, start(gm))["problem"]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_the_server(own_server, how):
    start(a_table(own_server))
    eventually(lambda: workers_of(own_server.pid))
    workers = workers_of(own_server.pid)
    own_server.kill(how)
    eventually(lambda: not any(map(is_a_worker, workers)), 300)
