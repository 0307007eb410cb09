import { Link } from "../../router";
import { t } from "../../words";

const PAGES = { ladder: "home.ladder", puzzle: "home.puzzle", progress: "history.progress" };

export function SoloNav({ from }: { from: keyof typeof PAGES }) {
  return (
    <nav class="row">
      {Object.entries(PAGES)
        .filter(([page]) => page !== from)
        .map(([page, key]) => (
          <Link key={page} to={`/solo/${page}`} class="button">
            {t(key)}
          </Link>
        ))}
    </nav>
  );
}
