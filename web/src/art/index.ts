export { Avatar, CardArt, CardBack, Logo, Reaction, type ReactionId, Scene, type SceneId } from "./first";
export { Icon, type IconName } from "./icons";
export { CARD_COLORS, type CardId } from "./palette";
