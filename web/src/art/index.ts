export { AVATAR_COUNT, Avatar } from "./avatars";
export { CardBack, Logo } from "./brand";
export { CardArt } from "./cards";
export { Icon, type IconName } from "./icons";
export { CARD_COLORS, type CardId } from "./palette";
export { Reaction, type ReactionId } from "./reactions";
export { Scene } from "./scenes";
