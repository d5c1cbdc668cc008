FROM python:3.11-slim

COPY . /opt/cavegame
RUN pip install --no-cache-dir --constraint /opt/cavegame/constraints.txt "/opt/cavegame[postgres]" \
    && useradd --system --create-home --home-dir /data cavegame

# The database and its backups go under the user's home, so this one volume holds all that must last.
USER cavegame
WORKDIR /data
VOLUME /data
ENV PYTHONUNBUFFERED=1
CMD ["sh", "/opt/cavegame/deploy/start"]
