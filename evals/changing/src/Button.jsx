import React from 'react';
import './Button.css';

export const Button = ({ label }) => <button className="button">{label}</button>;
