// A real OpenID provider on loopback, with a sign-in page of one field.
import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import OpenIdProvider from "oidc-provider";
import type { Player } from "./player.ts";

export const CLIENT_SECRET = "a secret that no log may show";
const KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;
const FORM = `<!doctype html><title>Provider</title><form method="get"><label>User <input name="user"></label>
  <button>Continue</button><button name="cancel" value="1">Cancel</button></form>`;

/** Everyone's address is their user name. It is verified unless the name starts with "unverified". */
export class Provider {
  readonly issuer: string;
  /** Claims to put in the next ID tokens in place of the true ones. They are signed all the same. */
  falseClaims: Record<string, unknown> = {};
  /** While set, it hangs up on whoever asks for a user's address. */
  dropsUserInfo = false;
  readonly #port: number;
  readonly #server: Server;

  constructor(port: number, lobbyUrl: string) {
    this.#port = port;
    this.issuer = `http://127.0.0.1:${port}`;
    const provider = new OpenIdProvider(this.issuer, {
      clients: [{ client_id: "recess", client_secret: CLIENT_SECRET, redirect_uris: [`${lobbyUrl}sign-on`] }],
      jwks: { keys: [KEY.export({ format: "jwk" })] },
      cookies: { keys: ["for tests"] },
      claims: { email: ["email", "email_verified"] },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      // A server's fake clock may be a day ahead.
      ttl: { AccessToken: 600, Grant: 600, IdToken: 2 * 86_400, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: () => ({ sub, email: sub, email_verified: !sub.startsWith("unverified") }),
      }),
    });
    provider.use(async (context, next) => {
      await next();
      const body = context.body as { id_token?: string } | undefined;
      if (body?.id_token) body.id_token = this.#falsify(body.id_token);
    });
    const answer = provider.callback();
    this.#server = createServer((request, response) => {
      if (this.dropsUserInfo && request.url === "/me") request.socket.destroy();
      else if (request.url?.startsWith("/interaction/")) void interact(provider, request, response);
      else void answer(request, response);
    });
  }

  get flags(): string[] {
    return ["--oidc-issuer", this.issuer, "--oidc-client-id=recess", "--oidc-client-secret", CLIENT_SECRET];
  }

  #falsify(token: string): string {
    if (Object.keys(this.falseClaims).length === 0) return token;
    const [header = "", claims = ""] = token.split(".");
    const changed = { ...JSON.parse(Buffer.from(claims, "base64url").toString()), ...this.falseClaims };
    const signed = `${header}.${Buffer.from(JSON.stringify(changed)).toString("base64url")}`;
    return `${signed}.${sign("sha256", Buffer.from(signed), KEY).toString("base64url")}`;
  }

  async start(): Promise<void> {
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
  }

  async stop(): Promise<void> {
    if (!this.#server.listening) return;
    this.#server.close().closeAllConnections();
    await once(this.#server, "close");
  }
}

async function interact(
  provider: OpenIdProvider,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const query = new URL(request.url ?? "", provider.issuer).searchParams;
  const { prompt, session } = await provider.interactionDetails(request, response);
  if (query.has("cancel")) return provider.interactionFinished(request, response, { error: "access_denied" });
  const accountId = prompt.name === "login" ? query.get("user") : session?.accountId;
  if (!accountId) return void response.setHeader("content-type", "text/html").end(FORM);
  const grant = new provider.Grant({ accountId, clientId: "recess" });
  grant.addOIDCScope("openid email");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  await provider.interactionFinished(request, response, result);
}

/** Presses a button that leads to the provider, and signs in there. */
export async function signOn(player: Player, user: string, button = "Sign in with 127.0.0.1"): Promise<void> {
  await player.press(button);
  await player.submit("Continue", { User: user });
}
