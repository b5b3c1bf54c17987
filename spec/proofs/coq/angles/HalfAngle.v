(* The first stage of from_axis_angle, in src/stages/tuned/circle.inl. *)
From Coq Require Import QArith Qreals Reals ZArith Lra Lia Psatz List Bool Machin.
From Flocq Require Import Core.
From Truevec Require Import Near BitRanges Expression PairErrors PairTerms DoubleAngle PairBalls.
Import ListNotations.
Open Scope R_scope.

(* Input 0 is theta, and input 1 the count of half turns. *)
Notation leading_pi := (Const 13176795 (-22)).
Definition rest_of_pi :=
  Ball (Const (-3302739249031015) (-75)) (Const (-7273578424578797) (-130)) (Const 1 (-131)).
Definition zero_to_one := Ball (Const 1 (-1)) Zero (Const 1 (-1)).
Definition half_turns : list ball :=
  [exactly (Input 0); exactly (Input 1); exactly (Mul (Input 1) leading_pi); rest_of_pi;
   zero_to_one; zero_to_one].

Definition half_turn_values (theta count sine_share cosine_share : R) (i : nat) : R :=
  nth i [theta; count; count * number leading_pi; PI - number leading_pi;
         sine_share; cosine_share] 0.

(* The claim for the series, in real numbers. *)
Definition are_series (scale quarter : Z) (sine cosine : expr) : Prop :=
  forall theta count, (count mod 4 = quarter)%Z -> within (theta - IZR count * PI) 4 ->
  exists f g, 0 <= f <= 1 /\ 0 <= g <= 1 /\
  exact (half_turn_values theta (IZR count) f g) sine = IZR scale * sin (theta / 2) /\
  exact (half_turn_values theta (IZR count) f g) cosine = IZR scale * cos (theta / 2).

(* The claim for the stage: the product with any factor has the right ends. *)
Definition half_angle_is_right (scale quarter : Z) (sine cosine : expr) : Prop :=
  forall input count factor F, let theta := input 0%nat in
  is_double theta -> Rabs theta <= pow2 30 -> input 1%nat = IZR count ->
  (Z.abs count <= 2 ^ 29)%Z -> (count mod 4 = quarter)%Z -> within (theta - IZR count * PI) 4 ->
  holds input factor F ->
  let output e := ends (times factor (in_balls (fun i => nth i half_turns (exactly Zero)) e)) in
  PairEnclosure.rounds_or_gives_up input (output sine) (F * (IZR scale * sin (theta / 2))) /\
  PairEnclosure.rounds_or_gives_up input (output cosine) (F * (IZR scale * cos (theta / 2))).

(* The series for pi / 4 = 2 atan(1 / 3) + atan(1 / 7), in fractions, which compute quickly. *)
Fixpoint power (x : Q) (n : nat) : Q := match n with O => 1 | S m => x * power x m end.
Definition pi_term (n : nat) : Q := let odd := (2 * n + 1)%nat in
  power (-1) n * (2 * power (1 # 3) odd + power (1 # 7) odd) / inject_Z (Z.of_nat odd).
Fixpoint pi_sum (n : nat) : Q :=
  match n with O => pi_term 0 | S m => Qred (pi_sum m + pi_term n) end.

Lemma pi_term_is_real n : tg_alt PI_2_3_7_tg n = Q2R (pi_term n).
Proof.
  assert (Power : forall x k, Q2R (power x k) = Q2R x ^ k).
  { induction k; cbn [power pow]; [unfold Q2R; cbn; lra | now rewrite Q2R_mult, IHk]. }
  unfold tg_alt, PI_2_3_7_tg, Ratan_seq, pi_term.
  rewrite Q2R_div, Q2R_mult, Q2R_plus, Q2R_mult, !Power, INR_IZR_INZ
    by (unfold Qeq; cbn [inject_Z Qnum Qden]; lia).
  unfold Q2R. cbn [inject_Z Qnum Qden]. rewrite Rinv_1, !Rmult_1_r, !Rmult_1_l. unfold Rdiv. ring.
Qed.

Lemma pi_sum_is_real n : sum_f_R0 (tg_alt PI_2_3_7_tg) n = Q2R (pi_sum n).
Proof.
  induction n; cbn [sum_f_R0 pi_sum]; [apply pi_term_is_real |].
  now rewrite (Qeq_eqR _ _ (Qred_correct _)), Q2R_plus, IHn, pi_term_is_real.
Qed.

Lemma rest_of_pi_is_close : within (number (head rest_of_pi) + number (tail rest_of_pi) -
                                    (PI - number leading_pi)) (number (radius rest_of_pi)).
Proof.
  generalize (PI_2_3_7_ineq 21). rewrite !pi_sum_is_real.
  repeat match goal with |- context [pi_sum ?n] =>
    let sum := eval vm_compute in (pi_sum n) in
    replace (pi_sum n) with sum by (vm_compute; reflexivity) end.
  cbv - [Rplus Rminus Rmult Rdiv Rinv Ropp Rle IZR PI]. lra.
Qed.

Lemma half_turns_hold input count f g : is_double (input 0%nat) -> Rabs (input 0%nat) <= pow2 30 ->
  input 1%nat = IZR count -> (Z.abs count <= 2 ^ 29)%Z -> 0 <= f <= 1 -> 0 <= g <= 1 -> forall i,
  holds input (nth i half_turns (exactly Zero)) (half_turn_values (input 0%nat) (IZR count) f g i).
Proof.
  intros Double Small Count Few F G.
  assert (Input_below : forall i, Rabs (input i) <= pow2 30 -> below input 30 (Input i))
    by (repeat split; [now apply (at_most_top 30) | easy]).
  assert (below input 30 (Input 0)) by auto.
  assert (below input 30 (Input 1)).
  { apply Input_below. rewrite Count, <- abs_IZR. apply IZR_le. cbn. lia. }
  assert (below input 2 leading_pi) by now apply below_constant.
  assert (Short : forall m e, (Z.abs m < 2 ^ 53)%Z -> (-1074 <= e)%Z -> is_double (IZR m * pow2 e))
    by (intros m e ? ?; apply generic_format_FLT; now exists (Float radix2 m e)).
  assert (Constants : forall a X, forallb (is_number 930) [head a; tail a; radius a] = true ->
    within (computed input (head a) + computed input (tail a) - X) (computed input (radius a)) ->
    holds input a X).
  { intros a X. cbn [forallb]. rewrite !andb_true_iff. intros (? & ? & ? & _) ?. right.
    do 3 (split; [now apply number_is_stored |]). easy. }
  intros [| [| [| [| [| [| i]]]]]]; cbn [nth half_turns half_turn_values].
  - apply (exactly_holds _ (Input 0)). split; [stays_below | easy].
  - rewrite <- Count. apply (exactly_holds _ (Input 1)). split; [stays_below |].
    cbn [computed]. rewrite Count, <- (Rmult_1_r (IZR count)). apply (Short _ 0%Z); lia.
  - replace (IZR count * _) with (computed input (Mul (Input 1) leading_pi)).
    + apply exactly_holds. split; [stays_below | apply rnd_is_double].
    + unfold number. cbn [computed]. rewrite Count. apply rnd_double.
      rewrite <- Rmult_assoc, <- mult_IZR. apply Short; lia.
  - apply Constants; [reflexivity | exact rest_of_pi_is_close].
  - apply Constants; [reflexivity | cbn; linear].
  - apply Constants; [reflexivity | cbn; linear].
  - destruct i; (apply Constants; [reflexivity | cbn; linear]).
Qed.

Theorem series_give_half_angle scale quarter sine cosine :
  runs_on_balls sine && runs_on_balls cosine = true -> are_series scale quarter sine cosine ->
  half_angle_is_right scale quarter sine cosine.
Proof.
  intros []%andb_prop Series input count factor F theta ? ? ? ? Quarter Near ? output.
  destruct (Series _ _ Quarter Near) as (f & g & ? & ? & <- & <-).
  split; apply ends_are_right, times_holds, in_balls_holds; try assumption;
    now apply half_turns_hold.
Qed.

Lemma share_of low high x : low <= x <= high -> exists f, 0 <= f <= 1 /\ x = low + f * (high - low).
Proof.
  intros X. destruct (Req_dec low high); [exists 0; lra |]. exists ((x - low) / (high - low)).
  assert ((x - low) / (high - low) * (high - low) = x - low) by (field; lra). split; [split |]; nra.
Qed.

Lemma sin_approx_is_odd t n : sin_approx (- t) n = - sin_approx t n.
Proof.
  assert (Term : forall i, sin_term (- t) i = - sin_term t i).
  { intros i. unfold sin_term. rewrite !pow_add, !pow_mult.
    replace ((- t) ^ 2) with (t ^ 2) by ring. unfold Rdiv. ring. }
  unfold sin_approx. induction n; cbn [sum_f_R0]; rewrite Term, ?IHn; ring.
Qed.

Definition between_sums (approx : nat -> R) (n : nat) (f : R) : R :=
  approx (2 * n + 1)%nat + f * (approx (2 * (n + 1))%nat - approx (2 * n + 1)%nat).

(* Each series has 2n + 2 terms, and a share of the next. *)
Lemma taylor n t : within t 2 -> exists f g, 0 <= f <= 1 /\ 0 <= g <= 1 /\
  sin t = between_sums (sin_approx t) n f /\ cos t = between_sums (cos_approx t) n g.
Proof.
  intros T. destruct (share_of _ _ _ (pre_cos_bound t n ltac:(linear) ltac:(linear)))
    as (g & ? & ?).
  destruct (Rle_or_lt 0 t).
  - destruct (share_of _ _ _ (pre_sin_bound t n ltac:(easy) ltac:(linear))) as (f & ? & ?).
    now exists f, g.
  - destruct (share_of _ _ _ (pre_sin_bound (- t) n ltac:(lra) ltac:(linear))) as (f & ? & Sine).
    rewrite sin_neg, !sin_approx_is_odd in Sine. exists f, g. unfold between_sums. lra.
Qed.

Definition after_quarter_turns (quarter : Z) (s c : R) : R * R :=
  match quarter with 0%Z => (s, c) | 1%Z => (c, - s) | 2%Z => (- s, - c) | _ => (- c, s) end.

Lemma quarter_turns t count : let half := (2 * t + IZR count * PI) / 2 in
  (sin half, cos half) = after_quarter_turns (count mod 4) (sin t) (cos t).
Proof.
  intros half. pose proof (Z.mod_pos_bound count 4 eq_refl).
  assert (Whole : sin (IZR (count / 4) * PI) = 0) by (apply sin_eq_0_1; now eexists).
  replace half with (t + IZR (count mod 4) * (PI / 2) + 2 * (IZR (count / 4) * PI))
    by (unfold half; rewrite (Z.div_mod count 4) at 3 by easy; rewrite plus_IZR, mult_IZR; field).
  rewrite sin_plus, (cos_plus (t + _)), sin_2a, cos_2a_sin, Whole, sin_plus, cos_plus.
  assert (count mod 4 = 0 \/ count mod 4 = 1 \/ count mod 4 = 2 \/ count mod 4 = 3)%Z
    as [-> | [-> | [-> | ->]]] by lia; cbn [after_quarter_turns];
    [rewrite Rmult_0_l, sin_0, cos_0 | rewrite Rmult_1_l, sin_PI2, cos_PI2 |
     replace (2 * (PI / 2)) with PI by field; rewrite sin_PI, cos_PI |
     rewrite sin_3PI2, cos_3PI2]; f_equal; ring.
Qed.

Fixpoint factorial (n : nat) : Z := match n with O => 1 | S m => Z.of_nat n * factorial m end.

Lemma factorial_is_fact n : INR (fact n) = IZR (factorial n).
Proof.
  induction n; [easy |]. rewrite fact_simpl, mult_INR, IHn, INR_IZR_INZ. now rewrite <- mult_IZR.
Qed.

(* The partial sums again, with factorials in binary. *)
Definition partial_sum (first : nat) (t : R) : nat -> R :=
  sum_f_R0 (fun i => (-1) ^ i * (t ^ (2 * i + first) / IZR (factorial (2 * i + first)))).

Lemma partial_sums t n : partial_sum 1 t n = sin_approx t n /\ partial_sum 0 t n = cos_approx t n.
Proof. split; apply sum_eq; intros; now rewrite <- factorial_is_fact, ?Nat.add_0_r. Qed.

(* What is left to check of a trace is an identity of polynomials. *)
Theorem series_by_identity n scale quarter sine cosine :
  (forall t count f g, let values := half_turn_values (2 * t + count * PI) count f g in
   let (s, c) := after_quarter_turns quarter (between_sums (partial_sum 1 t) n f)
                                             (between_sums (partial_sum 0 t) n g) in
   exact values sine = IZR scale * s /\ exact values cosine = IZR scale * c) ->
  are_series scale quarter sine cosine.
Proof.
  intros Identity theta count <- Near. set (t := (theta - IZR count * PI) / 2).
  destruct (taylor n t) as (f & g & ? & ? & S & C); [unfold t; linear |]. exists f, g.
  specialize (Identity t (IZR count) f g). cbv zeta in Identity. unfold between_sums in *.
  rewrite !(fun n => proj1 (partial_sums t n)), !(fun n => proj2 (partial_sums t n)) in Identity.
  rewrite <- S, <- C, <- quarter_turns in Identity.
  now replace (2 * t + IZR count * PI) with theta in Identity by (unfold t; field).
Qed.

(* With the reduced angle named, the polynomials are in t alone. *)
Ltac check_series n :=
  apply series_give_half_angle; [vm_compute; reflexivity |]; apply (series_by_identity n);
  intros t count f g; cbv - [Rplus Rminus Rmult Rdiv Rinv Ropp IZR PI pow];
  match goal with |- context [(?theta - ?leading - ?rest) * ?half] =>
    replace ((theta - leading - rest) * half) with t by field end;
  split; field.

Example half_angle_applies : exists theta count, is_double theta /\ Rabs theta <= pow2 30 /\
  (Z.abs count <= 2 ^ 29)%Z /\ within (theta - IZR count * PI) 4.
Proof.
  exists (pow2 0), 0%Z. split; [now apply generic_format_FLT_bpow |].
  simpl bpow. rewrite Rabs_R1. repeat split; easy || lra.
Qed.
