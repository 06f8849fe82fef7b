import type { Level } from '../generated/protocol';
import { t } from '../i18n/common';

export const LEVELS: Level[] = ['casual', 'steady', 'expert'];

export function levelOptions(): { value: Level; label: string }[] {
  return LEVELS.map((value) => ({ value, label: t(`level.${value}`) }));
}
