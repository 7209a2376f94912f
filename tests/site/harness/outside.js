// Stand-ins on loopback for a push service with its browsers, and for a mail server. They use no
// code of the site's. Prints its ports, and ends with its standard input.
//
//   node outside.js [CERTIFICATE KEY]      with these it speaks TLS too, and mail needs a password
//
//   POST /browsers {key, secure}           a new subscription, for pushes signed with that key
//   GET  /push/ID, /mail                   all that has come for it
//   PUT  /push/ID, /mail {status, headers} how it answers from now on; status 0 is never

import crypto from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

const [cert, key] = process.argv.slice(2).map((file) => readFileSync(file));
const boxes = new Map([["/mail", { status: 250, arrivals: [] }]]);
const bytes = (text) => Buffer.from(text, "base64url");

function check(isSo, fault) {
  if (!isSo) throw new Error(fault);
}

function claimsOf(authorization, browser) {
  const [, head, body, signature, key] = authorization.match(/^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/);
  check(key === browser.key, "the key is not the one that was subscribed to");
  check(JSON.parse(bytes(head)).alg === "ES256", "the algorithm is wrong");
  const [x, y] = [1, 33].map((at) => bytes(key).toString("base64url", at, at + 32));
  const signer = { key: { kty: "EC", crv: "P-256", x, y }, format: "jwk" };
  const signed = Buffer.from(`${head}.${body}`);
  const isSigned = crypto.verify(
    "sha256",
    signed,
    { ...signer, dsaEncoding: "ieee-p1363" },
    bytes(signature),
  );
  check(isSigned, "the signature is wrong");
  const claims = JSON.parse(bytes(body));
  const hours = (claims.exp - Date.now() / 1000) / 3600;
  check(hours > 0 && hours <= 24, "the signature does not expire within a day");
  check(claims.aud === browser.origin, "the signature is for another service");
  check(/^(https:\/\/|mailto:)/.test(claims.sub), "there is nobody to contact");
  return claims;
}

function readPush(browser, headers, body) {
  check(/^\d+$/.test(headers.ttl), "there is no TTL");
  check(/^[\w-]{1,32}$/.test(headers.topic), "the topic is malformed");
  check(headers["content-encoding"] === "aes128gcm" && body.length <= 4096, "the body is wrong");
  const { privateKey, authSecret } = browser;
  const message = JSON.parse(ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret }));
  return { message, claims: claimsOf(headers.authorization, browser) };
}

function subscribe({ key, secure }) {
  const [privateKey, authSecret] = [crypto.createECDH("prime256v1"), crypto.randomBytes(16)];
  const path = `/push/${crypto.randomUUID()}`;
  const origin = secure ? `https://127.0.0.1:${ports.https}` : `http://127.0.0.1:${ports.http}`;
  boxes.set(path, { key, origin, privateKey, authSecret, status: 201, arrivals: [] });
  const keys = {
    p256dh: privateKey.generateKeys("base64url"),
    auth: authSecret.toString("base64url"),
  };
  return { endpoint: origin + path, expirationTime: null, keys };
}

async function serve(request, response) {
  const { method, url, headers } = request;
  const [box, body] = [boxes.get(url), await buffer(request)];
  if (url === "/browsers") return response.end(JSON.stringify(subscribe(JSON.parse(body))));
  if (method === "GET") return response.end(JSON.stringify(box.arrivals));
  if (method === "PUT") {
    Object.assign(box, JSON.parse(body));
    return response.end();
  }
  try {
    box.arrivals.push({ status: box.status, headers, ...readPush(box, headers, body) });
    if (box.status) response.writeHead(box.status, box.headers).end();
  } catch ({ message: fault }) {
    box.arrivals.push({ fault });
    response.writeHead(400).end();
  }
}

const mailServer = (secure) =>
  new SMTPServer({
    cert,
    key,
    secure,
    authOptional: !cert,
    hideSTARTTLS: !cert,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      password === "p@ss/word" ? done(null, { user: username }) : done(new Error("Wrong")),
    async onData(stream, session, done) {
      const box = boxes.get("/mail");
      const { subject, text, headers } = await PostalMime.parse(await buffer(stream));
      box.arrivals.push({
        status: box.status,
        to: session.envelope.rcptTo.map(({ address }) => address).join(),
        user: session.user,
        secure: session.secure,
        headers: Object.fromEntries(headers.map(({ key, value }) => [key, value])),
        subject,
        text,
      });
      done(box.status > 250 && Object.assign(new Error("No"), { responseCode: box.status }));
    },
  }).on("error", () => {});

const servers = { http: http.createServer(serve), smtp: mailServer(false).server };
if (cert) servers.https = https.createServer({ cert, key }, serve);
if (cert) servers.smtps = mailServer(true).server;
const ports = {};
for (const [name, server] of Object.entries(servers)) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  ports[name] = server.address().port;
}
console.log(JSON.stringify(ports));
process.stdin.on("end", () => process.exit()).resume();
