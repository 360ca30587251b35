FROM python:3.11-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/tgmafia && /opt/tgmafia/bin/pip install --no-cache-dir -c constraints.txt ".[account]"

FROM python:3.11-slim
COPY --from=build /opt/tgmafia /opt/tgmafia
RUN useradd --uid 10001 --no-create-home --home-dir /data tgmafia && install -d -o tgmafia -g tgmafia -m 700 /data
# Inside a container, loopback is out of everyone's reach. What `docker run -p` publishes decides who gets in.
ENV PATH=/opt/tgmafia/bin:$PATH \
    TGMAFIA_DATABASE=/data/tgmafia.db \
    TGMAFIA_WEBHOOK_HOST=0.0.0.0 \
    TGMAFIA_METRICS_HOST=0.0.0.0
USER tgmafia
WORKDIR /data
VOLUME /data
ENTRYPOINT ["tgmafia"]
CMD ["run"]
