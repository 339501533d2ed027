FROM python:3.11-slim

RUN useradd --system --uid 10001 --home-dir /data judgecall && install -d -m 700 -o judgecall /data

COPY . /src
RUN python -m venv /opt/judgecall \
    && /opt/judgecall/bin/pip install --no-cache-dir -c /src/constraints.txt /src \
    && rm -r /src

ENV PATH=/opt/judgecall/bin:$PATH JUDGECALL_DATA=/data
USER judgecall
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/ready', timeout=4)"]
CMD ["judgecall", "serve", "--host", "0.0.0.0", "--port", "8000"]
