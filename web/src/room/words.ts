import { language } from '../i18n';
import { t } from '../i18n/room';

export function clockWords(seconds: number | null): string {
  if (seconds === null) return t('noClock');
  const [unit, size] =
    seconds % 3600 === 0 ? ['hour', 3600] : seconds % 60 === 0 ? ['minute', 60] : ['second', 1];
  return (seconds / size).toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'long' });
}
