from django.urls import path

from explainers.pairings import checking, explaining

urlpatterns = [
    path("events/<slug:key>/rounds/", checking.rounds, name="rounds"),
    path("events/<slug:key>/rounds/<int:round_number>/", explaining.round_view, name="round"),
]
