"""The one place that holds the version; the package's metadata is read from here."""

VERSION = "0.3.0"
