def test_a_pack_in_force_has_the_tables_own_entries_laid_over_the_built_in_ones(server):
    gm = server.new_table("torchlight")
    ada = gm.join("Ada")
    built_in = server.http.get("/api/games/torchlight").json()["packs"]["gear"]["entries"]
    assert ada.request("GET", "/packs/gear/entries").json() == {
        "entries": built_in,
        "struck": [],
        "own": [],
        "missing": 0,
    }
    dropped, edited, *others = built_in
    gm.move("pack.drop", pack="gear", name=dropped["name"])
    gm.move("pack.put", pack="gear", entry={"name": edited["name"], "cost": 77})
    gm.move("pack.put", pack="gear", entry={"name": "Bell jar", "cost": 3})
    found = ada.request("GET", "/packs/gear/entries").json()
    first, *unchanged, last = found["entries"]
    assert (first["name"], first["cost"], unchanged, last["name"]) == (edited["name"], 77, others, "Bell jar")
    assert (found["struck"], found["own"], found["missing"]) == ([dropped], [edited["name"], "Bell jar"], 1)
