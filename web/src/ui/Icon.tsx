const PATHS = {
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5',
  mirror: 'M4 8h15l-4-4M20 16H5l4 4',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  on: 'M12 20V5m-6 6l6-6 6 6',
  off: 'M12 4v15m-6-6l6 6 6-6',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  close: 'M6 6l12 12M18 6L6 18',
  bin: 'M5 7h14M10 7V4.5h4V7M7 7l1 13h8l1-13',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01',
  voice: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6m2.5-9a8 8 0 010 12',
  silent: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5l-5 5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  stuck: 'M20 12a8 8 0 11-16 0 8 8 0 0116 0zM12 8v4.5M12 16h.01',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
  lost: 'M12 21s7-6 7-11.5a7 7 0 00-14 0C5 15 12 21 12 21zM12 9.5h.01',
  play: 'M8 5v14l11-7z',
  pause: 'M9 5v14M15 5v14',
  restart: 'M5 12a7.5 7.5 0 102.4-5.5L4.5 9.2M4.5 4.5v4.7h4.7',
  recent: 'M12 7.5V12l3 2M20.5 12a8.5 8.5 0 11-17 0 8.5 8.5 0 0117 0z',
  check: 'M5 13l5 5L20 7',
  hand: 'M8 13V6.5a1.4 1.4 0 012.8 0V11V4.8a1.4 1.4 0 012.8 0V11V6a1.4 1.4 0 012.8 0v6V9a1.4 1.4 0 012.8 0v5.5a6.3 6.3 0 01-11.4 3.7L4.4 13.6a1.4 1.4 0 012.2-1.7L8 13.5',
  turn: 'M15.5 16.6C19.3 15.9 21 14.4 21 12.5 21 10 17 8 12 8s-9 2-9 4.5c0 2.2 3.3 4.1 8 4.5m-3-3.2l3 3.2-3.2 2.8',
  microphone: 'M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5.5 11a6.5 6.5 0 0013 0M12 17.5V21',
  share: 'M12 15V3.5m-4 4l4-4 4 4M8 11H5.5v9h13v-9H16',
  globe: 'M3.5 12h17a8.5 8.5 0 11-17 0 8.5 8.5 0 0117 0M12 3.5c-5 5-5 12 0 17 5-5 5-12 0-17',
  download: 'M12 4v11m-5-5l5 5 5-5M5 20h14',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
