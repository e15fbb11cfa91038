from django.urls import path

from explainers.conformance import views

urlpatterns = [
    path("conformance/", views.kit, name="conformance"),
    path("conformance/suite/<slug:layout>/", views.suite, name="conformance-suite"),
    path("conformance/report/", views.download, name="conformance-download"),
    path("conformance/report.css", views.report_style, name="conformance-style"),
]
