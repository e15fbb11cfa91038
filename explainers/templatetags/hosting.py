"""What the host has chosen. These are tags because the page for a fault has no context."""

from django import template
from django.conf import settings
from django.urls import reverse

register = template.Library()


@register.simple_tag
def report_link() -> str:
    """Where to report an error. Unless the host has said, the page that tells what to send."""
    return settings.REPORT_URL or reverse("article", args=["about"]) + "#reporting-an-error"
