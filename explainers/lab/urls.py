from django.urls import path

from explainers.lab import side_by_side

urlpatterns = [
    path("lab/systems/", side_by_side.page, name="lab-systems"),
]
