from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models.functions import Coalesce, Greatest, Length


def measure(apps: Apps, _editor: object) -> None:
    own = apps.get_model("explainers", "Revision").objects.filter(event=models.OuterRef("pk"))
    sizes = own.values("event").annotate(size=models.Sum(Greatest(Length("document"), 64 * 1024)))
    events = apps.get_model("explainers", "StoredEvent").objects
    events.update(size=Coalesce(models.Subquery(sizes.values("size")), 0))


class Migration(migrations.Migration):
    dependencies = [("explainers", "0001_stored_events")]

    operations = [
        migrations.CreateModel(
            name="Allowance",
            fields=[
                ("client", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("used", models.PositiveBigIntegerField()),
                ("renews_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="GoneEvent",
            fields=[
                ("key_hash", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("cause", models.CharField(max_length=16)),
                ("gone_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name="storedevent",
            name="size",
            field=models.PositiveBigIntegerField(db_default=0),
        ),
        migrations.RunPython(measure, migrations.RunPython.noop),
    ]
