"""Stored events. Only `explainers.events` writes them."""

from typing import Self

from django.db import models
from django.utils import timezone


class StoredEvents(models.QuerySet["StoredEvent"]):
    def live(self) -> Self:
        return self.filter(models.Q(expires_at=None) | models.Q(expires_at__gt=timezone.now()))

    def expired(self) -> Self:
        return self.filter(expires_at__lte=timezone.now())


class StoredEvent(models.Model):
    key = models.CharField(primary_key=True, max_length=32)
    owner_hash = models.CharField(max_length=64)
    latest_rev = models.PositiveIntegerField()
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(null=True, db_index=True)  # null once it is kept
    size = models.PositiveBigIntegerField(db_default=0)  # of all its revisions, as quotas count it

    objects = StoredEvents.as_manager()

    def __str__(self) -> str:
        return self.key


class Revision(models.Model):
    """Never changed once written, which is what lets each process cache it."""

    event = models.ForeignKey(StoredEvent, models.CASCADE, related_name="revisions", db_index=False)
    number = models.PositiveIntegerField()
    document = models.TextField()  # JSON: see explainers.events.documents

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_chain")]

    def __str__(self) -> str:
        return f"{self.event_id}, revision {self.number}"


class GoneEvent(models.Model):
    key_hash = models.CharField(primary_key=True, max_length=64)
    cause = models.CharField(max_length=16)
    gone_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.cause


class Allowance(models.Model):
    """What one client has stored today. Nothing links it to the events."""

    client = models.CharField(primary_key=True, max_length=64)
    used = models.PositiveBigIntegerField()
    renews_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.client
