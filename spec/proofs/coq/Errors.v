(* Two ways to count the roundings in a trace: against its result where nothing can cancel, and
   against the sum of its terms' sizes where something can. *)
From Coq Require Import Reals ZArith List Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Expression Range.
Open Scope R_scope.

Definition both (f : nat -> nat -> option nat) (a b : option nat) : option nat :=
  match a, b with Some n, Some m => f n m | _, _ => None end.

Definition is_input (e : expr) : bool := match e with Input _ => true | _ => false end.

(* Roundings relative to the result, or None if there is no such bound. *)
Fixpoint relative (e : expr) : option nat :=
  match e with
  | Input _ | Const _ _ | Given _ => Some 0
  | Add a b =>
      both (fun n m => if (n + m =? 0) || never_negative a && never_negative b
                       then Some (1 + max n m) else None) (relative a) (relative b)
  | Sub a b => both (fun n m => if n + m =? 0 then Some 1 else None) (relative a) (relative b)
  | Times _ a b => if is_input a && is_input b then Some 0
               else both (fun n m => Some (1 + (n + m))) (relative a) (relative b)
  | Div a b => both (fun n m => Some (1 + (n + m))) (relative a) (relative b)
  | Neg a | Abs a => relative a
  | Sqrt a => option_map (fun n => 1 + (n + 1) / 2) (relative a)
  | NotZero a k => if (k + 53 <=? lowest a)%Z && never_negative a
                   then option_map (fun n => 2 + n) (relative a) else None
  | SelectLess _ _ _ _ => None
  end%nat.

(* Roundings relative to a magnitude, and that magnitude. *)
Fixpoint absolute (e : expr) : option (nat * expr) :=
  let join count combine a b :=
    match a, b with
    | Some (n, p), Some (m, q) => Some (S (count n m), combine p q)
    | _, _ => None
    end in
  match e, relative e with
  | (Add a b | Sub a b), _ => join max Add (absolute a) (absolute b)
  | _, Some n => Some (n, Abs e)
  | Times _ a b, None => join plus Mul (absolute a) (absolute b)
  | (Neg a | Abs a), None => absolute a
  | _, None => None
  end.

Definition within (n : nat) (size x X : R) : Prop :=
  Rabs X <= size /\ Rabs (x - X) <= (growth n - 1) * size.

Lemma near_within n x X : near n x X -> within n (Rabs X) x X.
Proof. split. lra. now apply near_error. Qed.

Lemma within_opp n s x X : within n s x X -> within n s (- x) (- X).
Proof. unfold within. replace (- x - - X) with (- (x - X)) by ring. now rewrite !Rabs_Ropp. Qed.

Lemma within_abs n s x X : within n s x X -> within n s (Rabs x) (Rabs X).
Proof. intros [S E]. pose proof (Rabs_triang_inv2 x X). split. now rewrite Rabs_Rabsolu. lra. Qed.

Lemma within_add n m s t x X y Y :
  within n s x X -> within m t y Y -> within (max n m) (s + t) (x + y) (X + Y).
Proof.
  intros [Sx Ex] [Sy Ey]. apply Rabs_le_inv in Sx, Ex, Sy, Ey.
  pose proof (growth_le _ _ (Nat.le_max_l n m)). pose proof (growth_le _ _ (Nat.le_max_r n m)).
  assert (0 <= s /\ 0 <= t) as [] by lra. split; apply Rabs_le; nra.
Qed.

Lemma within_size n s x X : within n s x X -> Rabs x <= growth n * s.
Proof. intros [S E]. apply Rabs_le_inv in S, E. apply Rabs_le. lra. Qed.

Lemma within_mul n m s t x X y Y :
  within n s x X -> within m t y Y -> within (n + m) (s * t) (x * y) (X * Y).
Proof.
  intros [Sx Ex] W. pose proof (within_size _ _ _ _ W) as size. destruct W as [Sy Ey].
  split. now apply abs_mul_le.
  replace (x * y - X * Y) with ((x - X) * y + X * (y - Y)) by ring.
  eapply Rle_trans. apply Rabs_triang. rewrite growth_add.
  pose proof (abs_mul_le _ _ _ _ Ex size). pose proof (abs_mul_le _ _ _ _ Sx Ey). lra.
Qed.

Lemma within_rounded n s r x X : near 1 r x -> within n s x X -> within (S n) s r X.
Proof.
  intros N W. pose proof (within_size _ _ _ _ W). destruct W as [S E]. split. exact S.
  apply near_error, Rabs_le_inv in N. apply Rabs_le_inv in E. apply Rabs_le.
  unfold growth in *. simpl pow in *. generalize dependent ((1 + u) ^ n). unfold u in *. intros.
  lra.
Qed.

Lemma nudge_near k low x :
  (k + 53 <= low)%Z -> bpow radix2 low <= x -> near 1 (x + bpow radix2 k) x.
Proof.
  intros L A. apply (bpow_le radix2) in L. rewrite bpow_plus in L.
  change (bpow radix2 53) with 9007199254740992 in L. pose proof (bpow_gt_0 radix2 k).
  apply near_bounds; unfold growth, u; lra.
Qed.

Section Soundness.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.
Notation computed := (computed input).
Notation exact := (exact input).

(* Two 24-bit mantissas make at most 48 bits. *)
Lemma input_product_is_exact i j : rnd (input i * input j) = input i * input j.
Proof.
  destruct (inputs i) as [I _], (inputs j) as [J _].
  apply FLT_format_generic in I, J; try easy.
  destruct I as [[m k] -> M K], J as [[n l] -> N L]. simpl in M, K, N, L.
  apply round_generic, generic_format_FLT. apply valid_rnd_N.
  exists (Float radix2 (m * n) (k + l)); [| simpl; nia | simpl; lia].
  unfold F2R. simpl. rewrite mult_IZR, bpow_plus. ring.
Qed.

Theorem relative_sound e : in_range e = true ->
  forall n, relative e = Some n -> near n (computed e) (exact e).
Proof.
  induction e; intros C n E; pose proof (last_step _ inputs _ C) as step;
    cbn [relative in_range unrounded Expression.exact] in C, E, step |- *; split_checks;
    try apply near_refl; try discriminate.
  1, 2: destruct (relative e1) as [p|], (relative e2) as [q|]; try discriminate; cbn [both] in E;
    assert (A : near p (computed e1) (exact e1)) by auto;
    assert (B : near q (computed e2) (exact e2)) by auto;
    destruct (Nat.eqb_spec (p + q) 0);
    [assert (p = 0 /\ q = 0)%nat as [-> ->] by lia; injection E as <-;
     now rewrite <- (near_0 _ _ A), <- (near_0 _ _ B) | try discriminate].
  - destruct (never_negative e1) eqn:P, (never_negative e2) eqn:Q; try discriminate.
    injection E as <-. apply (near_trans 1 _ _ _ _ step), near_add;
      try now apply never_negative_sound.
    + apply (near_le p); [lia | easy].
    + apply (near_le q); [lia | easy].
  - destruct (is_input e1 && is_input e2) eqn:I.
    + split_checks. destruct e1; try discriminate. destruct e2; try discriminate.
      simpl. rewrite input_product_is_exact. destruct is_rounded; apply near_refl.
    + destruct (relative e1), (relative e2); try discriminate. injection E as <-.
      apply (near_trans 1 _ _ _ _ step), near_mul; auto.
  - destruct (relative e1), (relative e2); try discriminate. injection E as <-.
    apply (near_trans 1 _ _ _ _ step), near_div; auto.
  - apply near_opp; auto.
  - apply near_abs; auto.
  - destruct (relative e) as [p|]; try discriminate.
    replace n with (1 + (p + 1) / 2)%nat by (unfold option_map in E; congruence).
    apply (near_trans 1 _ _ _ _ step), near_sqrt. now apply never_negative_sound.
    apply (near_le p); auto.
    pose proof (Nat.div_mod (p + 1) 2). pose proof (Nat.mod_upper_bound (p + 1) 2). lia.
  - destruct (_ && _) eqn:tiny, (relative e) as [p|]; try discriminate.
    injection E as <-. split_checks. apply (near_trans 1 _ _ _ _ step).
    assert (A : near p (computed e) (exact e)) by auto. destruct (near_sign _ _ _ A) as [_ zero].
    unfold if_zero. destruct Req_EM_T as [Z | N].
    + rewrite (proj1 zero Z), Rplus_0_l. apply near_refl.
    + refine (near_trans 1 _ _ _ _ _ A). apply (nudge_near _ (lowest e)). assumption.
      destruct (zero_or_above_lowest _ inputs e) as [Z | above]; try tauto.
      rewrite Rabs_pos_eq in above. easy. now apply never_negative_sound.
Qed.

Theorem absolute_sound e : in_range e = true ->
  forall n size, absolute e = Some (n, size) -> within n (exact size) (computed e) (exact e).
Proof.
  induction e; intros C n size E; pose proof (last_step _ inputs _ C) as step;
    pose proof (relative_sound _ C) as uncancelled; cbn [absolute] in E;
    try (destruct (relative _); [injection E as <- <-; now apply near_within, uncancelled|]);
    try discriminate; cbn [in_range] in C; split_checks.
  1-3: destruct (absolute e1) as [[p s]|], (absolute e2) as [[q t]|]; try discriminate;
    injection E as <- <-; apply (within_rounded _ _ _ _ _ step).
  - apply within_add; auto.
  - apply within_add, within_opp; auto.
  - apply within_mul; auto.
  - apply within_opp; auto.
  - apply within_abs; auto.
Qed.

End Soundness.
