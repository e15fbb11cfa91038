from django.urls import path

from explainers.lab import players, rounds, rules, sharing, side_by_side, standings, start

urlpatterns = [
    path("lab/", start.page, name="lab"),
    path("lab/systems/", side_by_side.page, name="lab-systems"),
    # Under the event's own path, which is the only one that its owner's cookie is sent to.
    path("events/<slug:key>/lab/", rounds.page, name="lab-round"),
    path("events/<slug:key>/lab/players/", players.page, name="lab-players"),
    path("events/<slug:key>/lab/standings/", standings.page, name="lab-standings"),
    path("events/<slug:key>/lab/knockout.csv", standings.knockout_file, name="lab-knockout"),
    path("events/<slug:key>/lab/share/", sharing.page, name="lab-share"),
    path("events/<slug:key>/lab/rules/", rules.page, name="lab-rules"),
]
