import { Face } from "../../ui/Card";

export function Coach({ text, avatar, progress }: { text: string; avatar: number; progress: number }) {
  return (
    <div class="coach" style={{ "--share": progress }}>
      <Face avatar={avatar} />
      <p role="status">{text}</p>
    </div>
  );
}
