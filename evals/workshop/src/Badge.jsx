import React from 'react';

export const Badge = ({ label = 'New', tone = 'tone0' }) => <p title={tone}>{label}</p>;

export const Dot = ({ radius = 4 }) => <p>{radius}</p>;
