"""Django's settings. A host changes them only through the environment variables read here."""

import os
from pathlib import Path

import dj_database_url

from tbengine.model.limits import FILE_BYTES
from tbsite.datafolder import data_folder, secret_key

# A wheel carries the assets inside this package; a checkout has them one folder up.
_PACKAGE = Path(__file__).resolve().parent
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
CONTENT_DIR = ASSETS / "content"

DEBUG = os.environ.get("TBSITE_DEBUG", "").lower() in {"1", "true", "yes", "on"}
SECRET_KEY = os.environ.get("TBSITE_SECRET_KEY") or secret_key(data_folder())

_HOSTS = os.environ.get("TBSITE_HOSTS", "").replace(",", " ").split()
ALLOWED_HOSTS = [*_HOSTS, "localhost", "127.0.0.1", "[::1]"]
# Behind a proxy the browser's origin is https while the request that reaches us is not.
CSRF_TRUSTED_ORIGINS = [
    f"https://*{host}" if host.startswith(".") else f"https://{host}"
    for host in _HOSTS
    if host != "*"
]

if _url := os.environ.get("DATABASE_URL"):
    _database = dj_database_url.parse(_url)
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(data_folder() / "db.sqlite3")}
if _database["ENGINE"] == "django.db.backends.sqlite3":
    _database["OPTIONS"] = {
        # secure_delete overwrites a deleted event, which would otherwise stay in free pages.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 15,
        **(_database.get("OPTIONS") or {}),
    }
DATABASES = {"default": {**_database, "CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "explainers",
    "django_htmx",
    "template_partials",  # wraps the cached template loader
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",  # above WhiteNoise, as nothing is compressed ahead
    "django.middleware.http.ConditionalGetMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "tbsite.middleware.page_headers",
    "explainers.events.middleware.StoredEventPages",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "tbsite.middleware.TimeLimit",
]
ROOT_URLCONF = "tbsite.urls"
WSGI_APPLICATION = "tbsite.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {"context_processors": ["django.template.context_processors.request"]},
    }
]

STATIC_URL = "static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True

LANGUAGE_CODE = "en-gb"
LOCALE_PATHS = [ASSETS / "locale"]
# Until there is a translation, looking for one would only slow every edit down.
USE_I18N = LOCALE_PATHS[0].is_dir()
TIME_ZONE = "UTC"

COMPUTING_SECONDS = 20
HEAVY_WORKERS = min(os.cpu_count() or 1, 4)  # with none, heavy work is done in the request's thread
HEAVY_PLACES = 16  # requests that may be at heavy work or waiting for it
# Twice the limit, so that a paste which is too long can still be handed back in its form.
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * FILE_BYTES

# An event's address is its password. "no-referrer" would also blank the Origin that CSRF checks.
SECURE_REFERRER_POLICY = "same-origin"
CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "tbsite.errors.csrf_failure"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Django warns of every 4xx with its path, which may hold an event's key.
        "django": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
