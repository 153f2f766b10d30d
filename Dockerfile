FROM node:22-slim AS sdk
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts

FROM python:3.13-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY requirements.lock ./
RUN python -m venv /opt/thieves \
    && /opt/thieves/bin/pip install --require-hashes --only-binary :all: -r requirements.lock
COPY . ./
RUN /opt/thieves/bin/pip install --no-deps .

FROM python:3.13-slim
RUN useradd --uid 10040 --user-group --no-create-home --home-dir /var/lib/thieves thieves \
    && install -d -m 700 -o thieves -g thieves /var/lib/thieves /var/cache/thieves
COPY --from=build /opt/thieves /opt/thieves
COPY --from=sdk /src/node_modules/@discord /opt/thieves/node_modules/@discord
# With XDG_DATA_HOME, the default database and all backups are on the volume, whatever DATABASE_URL says.
ENV PATH=/opt/thieves/bin:$PATH \
    XDG_DATA_HOME=/var/lib \
    NUMBA_CACHE_DIR=/var/cache/thieves \
    HEALTH_PORT=9040 \
    WEB_HOST=0.0.0.0
USER 10040:10040
WORKDIR /var/lib/thieves
RUN python -m bot.worker --warm
VOLUME /var/lib/thieves
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["thieves", "health"]
ENTRYPOINT ["thieves"]
CMD ["run"]
