"""Django's settings. A host changes them only through the environment variables read here."""

import os
from pathlib import Path

import dj_database_url

from tbengine.model.limits import FILE_BYTES
from tbsite import environment
from tbsite.datafolder import data_folder, secret_key
from tbsite.languages import ENGLISH, languages

# A wheel carries the assets inside this package; a checkout has them one folder up.
_PACKAGE = Path(__file__).resolve().parent
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
CONTENT_DIR = ASSETS / "content"
ARTICLE_SCANS = 1  # how many times a second to look for a changed article

DEBUG = environment.flag("TBSITE_DEBUG")
SECRET_KEY = os.environ.get("TBSITE_SECRET_KEY") or secret_key(data_folder())

_HOSTS = os.environ.get("TBSITE_HOSTS", "").replace(",", " ").split()
ALLOWED_HOSTS = [*_HOSTS, "localhost", "127.0.0.1", "[::1]"]
# Behind a proxy the browser's origin is https while the request that reaches us is not.
CSRF_TRUSTED_ORIGINS = [
    f"https://*{host}" if host.startswith(".") else f"https://{host}"
    for host in _HOSTS
    if host != "*"
]

# The reverse proxy, which ends HTTPS. Only its word on a client's address and scheme is believed.
PROXY = environment.peer("TBSITE_PROXY")
if PROXY:
    SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # Browsers' preload lists bind a whole domain for years, which is for its owner to ask.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]

REPORT_URL = environment.link("TBSITE_REPORT_URL")
CLIENT_BYTES = environment.whole("TBSITE_CLIENT_MB", 1_000) * 2**20  # in a day
STORED_BYTES = environment.whole("TBSITE_STORED_MB", 20_000) * 2**20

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
elif _database["ENGINE"] == "django.db.backends.postgresql":
    # A database that does not answer must not hold the threads that serve the articles.
    _database["OPTIONS"] = {
        "connect_timeout": 2,
        "tcp_user_timeout": 5000,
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
    "tbsite.logs.request_log",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",  # above WhiteNoise, as nothing is compressed ahead
    "django.middleware.http.ConditionalGetMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "tbsite.middleware.language",
    "tbsite.middleware.page_headers",
    "explainers.events.middleware.StoredEventPages",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "tbsite.middleware.Limits",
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

LANGUAGE_CODE = ENGLISH
LOCALE_PATHS = [ASSETS / "locale"]
LANGUAGES = languages(LOCALE_PATHS[0])
# Until there is a translation, looking for one would only slow every edit down.
USE_I18N = len(LANGUAGES) > 1
TIME_ZONE = "UTC"

_CORES = os.cpu_count() or 1
# On Windows, processes that share a listening socket can block one another.
PROCESSES = environment.whole("TBSITE_PROCESSES", 1 if os.name == "nt" else min(_CORES, 2), least=1)
COMPUTING_SECONDS = 20
HEAVY_WORKERS = environment.whole("TBSITE_WORKERS", min(_CORES, 4), least=1)
HEAVY_PLACES = max(16, 2 * HEAVY_WORKERS)  # requests that may be at heavy work or waiting for it
# Twice the limit, so that a paste which is too long can still be handed back in its form.
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * FILE_BYTES
DATA_UPLOAD_MAX_NUMBER_FILES = 250  # an output for each case of the conformance suite
# Nearly every file stays off the disk, so that it leaves no trace, and a full disk can be told of.
FILE_UPLOAD_MAX_MEMORY_SIZE = 8 * 2**20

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
    "filters": {"worth": {"()": "tbsite.logs.WorthLogging"}},
    "formatters": {
        "plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"},
        "json": {"()": "tbsite.logs.JsonLines"},
    },
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain" if DEBUG else "json",
            "filters": ["worth"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "tbsite.requests": {
            "level": "INFO" if environment.flag("TBSITE_LOG_REQUESTS") else "ERROR"
        },
        "django": {"level": "ERROR"},  # it warns of every 4xx
        "waitress.queue": {"level": "ERROR"},
    },
}
