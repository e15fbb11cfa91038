from django.urls import path

from explainers.workbench import saving, views

urlpatterns = [
    path("", views.workbench, name="workbench"),
    path("players/<int:first>/", views.workbench, name="player"),
    path("why/<int:first>/<int:second>/", views.workbench, name="why"),
    path("save/", saving.save_view, name="save"),
]
