from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from explainers.models import StoredEvent


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        StoredEvent.objects.exists()  # a real table, so that a missed migration shows too
    except Error:
        return HttpResponse("The database cannot be read.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
