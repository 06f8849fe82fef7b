<!-- The joker's figure, for use inside a card face. -->
<script lang="ts"></script>

<g
  class="figure"
  transform="translate(65 84)"
  stroke="#2c1a5e"
  stroke-width="1.2"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M-12 14L-26 30L-13 28L-12 42L0 31L12 42L13 28L26 30L12 14Z" fill="#5b34b0" />
  <path d="M-5 17L-13 28L-12 42L0 31L12 42L13 28L5 17Z" fill="#c8283a" />
  <path d="M-15-6C-17 12-9 23 0 23S17 12 15-6Z" fill="#ffe6c7" />
  <path d="M-9-10C-12-24-7-42 9-48C5-36 12-24 9-10Z" fill="#f0bf54" />
  <path d="M-15-6C-16-18-21-21-26-14C-27-38-4-35 0-10Z" fill="#5b34b0" />
  <path d="M15-6C16-18 21-21 26-14C27-38 4-35 0-10Z" fill="#c8283a" />
  <path d="M-16-9Q0-15 16-9V-3Q0-9-16-3Z" fill="#f0bf54" />
  <g fill="#f0bf54">
    <circle cx="-26" cy="-11" r="3.2" />
    <circle cx="26" cy="-11" r="3.2" />
    <circle cx="11" cy="-49" r="3.2" />
    <circle cx="-12" cy="44" r="2.6" />
    <circle cx="12" cy="44" r="2.6" />
  </g>
  <g fill="#f2a3a0" stroke="none">
    <circle cx="-9.5" cy="8" r="3" />
    <circle cx="9.5" cy="8" r="3" />
  </g>
  <path d="M-9 2Q-6-1.5-3 2M3 2Q6-1.5 9 2" fill="none" stroke-width="1.5" />
  <path d="M-6.5 11Q0 13.5 6.5 11Q5 18 0 18T-6.5 11Z" fill="#fff" />
</g>
