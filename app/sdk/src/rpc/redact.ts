const MIN_SECRET_LENGTH = 8;

/**
 * Makes a function that removes these URLs from a text, and every part of one that may be a key.
 * Providers put keys in the query, the path, the password or the host name, and quote them back
 * in their errors.
 */
export function redactor(urls: readonly string[]): (text: string) => string {
  const secrets = [...new Set(urls.flatMap(secretsIn))].sort((a, b) => b.length - a.length);
  return (text) => secrets.reduce((clean, secret) => clean.replaceAll(secret, '[hidden]'), text);
}

function secretsIn(text: string): string[] {
  if (!URL.canParse(text)) return text === '' ? [] : [text];
  const url = new URL(text);
  const parts = [
    url.username,
    url.password,
    url.hostname,
    ...url.pathname.split('/'),
    ...url.search.split(/[?&]/).map((pair) => pair.slice(pair.indexOf('=') + 1)),
    ...url.searchParams.values(),
  ];
  return [text, url.href, ...parts.filter((part) => part.length >= MIN_SECRET_LENGTH)];
}
