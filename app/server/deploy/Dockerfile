# Build this in the folder that `npm run package` makes.
FROM node:22-bookworm-slim

WORKDIR /opt/trine
COPY package.json ./
RUN npm install --omit=dev --ignore-scripts --no-audit --no-fund \
    && npm cache clean --force \
    && install -d -o node -g node /var/lib/trine
COPY main.js ./
COPY web web

ENV TRINE_HOST=0.0.0.0 TRINE_LOG=json TRINE_INDEX_DIR=/var/lib/trine/index
USER node
EXPOSE 8080
HEALTHCHECK --interval=60s --timeout=20s --start-period=30s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:8080/health').then((it) => process.exit(it.ok ? 0 : 1))"]
ENTRYPOINT ["node", "main.js"]
CMD ["serve"]
