FROM python:3.11-slim

# Fonts for names that the bundled one can't print.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-cjk fonts-dejavu-core \
    && rm -r /var/lib/apt/lists/*

COPY . /tmp/muster
RUN pip install --no-cache-dir -c /tmp/muster/constraints.txt '/tmp/muster[postgres]' \
    && rm -r /tmp/muster \
    && useradd --create-home --uid 1000 muster \
    && install -d -o muster /data

USER muster
ENV MUSTER_DATABASE_URL=sqlite:////data/muster.db
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["muster", "serve", "--host", "0.0.0.0"]
