sound-no-device = No sound device was found. Sound will start when there is one.
sound-music = Music volume
    .about = At 0 there is no music. It fades while another window has the focus.
