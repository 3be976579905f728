import type { App } from "../app";
import type { View } from "../protocol/types";
import { useChange } from "../ui/hooks";

export function newsOfHost(now: View, before: View): string | undefined {
  if (now.hosting === before.hosting && (now.away_host ?? !before.away_host)) return undefined;
  const hasHostReturned = before.away_host === now.host_name;
  if (now.hosting && now.away_host) return `You are the host until ${now.away_host} is back.`;
  if (now.hosting) return hasHostReturned ? "You are the host again." : "You are now the host.";
  // A host who has just come back sees the stand-in for a moment.
  if (!before.hosting || now.away_host) return undefined;
  return hasHostReturned ? `${now.host_name} is back, and is the host again.` : `${now.host_name} is now the host.`;
}

export function useHostNotice(app: App): void {
  useChange(app.party.leader?.view, (now, before) => {
    const news = now && now.code === before?.code && newsOfHost(now, before);
    if (news) app.notify(news);
  });
}
