"""The site, and two views that go wrong."""

from django.urls import path

from tbengine.model.limits import check_time
from tbsite import urls as site


def endless(request):
    for _ in range(1000):
        check_time()
    raise AssertionError("no time limit was set")


def broken(request):
    raise RuntimeError("a private detail")


urlpatterns = [path("endless/", endless), path("broken/", broken), *site.urlpatterns]
handler400 = site.handler400
handler404 = site.handler404
