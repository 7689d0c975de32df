import React from 'react';

import styles from './Button.module.css';

export const Button = ({ label }) => <button className={styles.button}>{label}</button>;
