(* Rounding down or up, from the nearest number and a step of one in its bits. *)
From Coq Require Import Reals ZArith Bool Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Contract Values Midpoints CaseContract.
Open Scope R_scope.

Section Format.
Variable F : format.
Notation exponents := (FLT_exp (least_exponent F) (precision F)).
Notation in_format := (generic_format radix2 exponents).
Notation top := (bpow radix2 (top_exponent F)).
Notation last := (last_bits F).
Notation size_at := (size_at F).

(* The number whose bits are those of `a` plus `step`, which is 1 or -1. A step down from a zero or
   up from an infinity gives a NaN. *)
Definition stepped (a : value) (step : Z) : value :=
  match (if is_infinite a then Some (last + 1)%Z else bits_of F (v_abs a)) with
  | Some bits =>
      match of_bits F (bits + step) with
      | Some size => if sign_of a then v_neg size else size
      | None => NaN
      end
  | None => NaN
  end.

Definition is_outside (towards : side) (bound a : value) : bool :=
  if is_lower towards then v_at_most bound a else v_at_most a bound.

Definition outward (towards : side) (a : value) : value :=
  let nearest := round_to F a in
  if is_outside towards nearest a then nearest
  else stepped nearest (if eqb (sign_of nearest) (is_lower towards) then 1 else -1).

Lemma size_has_bits x : in_format x -> 0 <= x < top ->
  exists bits, bits_of F (Finite x false) = Some bits /\ (0 <= bits <= last)%Z /\ size_at bits = x.
Proof.
  intros G [Sign Below]. eexists. split; [reflexivity |].
  split; [apply (bits_of_right F x Sign); now rewrite Rabs_pos_eq |].
  case Req_bool_spec; [intros ->; apply size_first | intros N].
  rewrite <- Ztrunc_floor by (apply Rmult_le_pos; auto using bpow_ge_0).
  set (e := cexp _ _ x). set (m := Ztrunc _). assert (E : x = IZR m * bpow radix2 e) by exact G.
  assert (Exponent : e = Z.max (mag radix2 x - precision F) (least_exponent F)) by easy.
  pose proof (bpow_mag_gt radix2 x) as Upper. pose proof (bpow_mag_le radix2 x N) as Lower.
  rewrite Rabs_pos_eq in Upper, Lower by easy. pose proof (bpow_gt_0 radix2 e) as Unit.
  assert (M0 : (0 <= m)%Z) by (apply le_IZR, (Rmult_le_reg_r _ _ _ Unit); lra).
  assert (M1 : (m < 2 * hidden_bit F)%Z).
  { apply lt_IZR, (Rmult_lt_reg_r _ _ _ Unit). rewrite <- E, full_power, <- bpow_plus.
    apply (Rlt_le_trans _ _ _ Upper), bpow_le. lia. }
  assert (M2 : (e = least_exponent F \/ least_exponent F < e /\ hidden_bit F <= m)%Z).
  { destruct (Z.eq_dec e (least_exponent F)); [now left | right; split; [lia |]].
    apply le_IZR, (Rmult_le_reg_r _ _ _ Unit). rewrite <- E, hidden_power, <- bpow_plus.
    apply Rle_trans with (2 := Lower), bpow_le. lia. }
  clearbody e m. unfold Midpoints.size_at, gap_above, mantissa_of.
  replace (scale_of _ _) with (e - least_exponent F)%Z; [rewrite E; repeat f_equal; lia |].
  revert M0 M1 M2. clear. unfold scale_of.
  destruct F; cbn [hidden_bit least_exponent]; Z.div_mod_to_equations; lia.
Qed.

Lemma nearest_exact x : in_format x -> nearest_in F x = x.
Proof. apply round_generic, valid_rnd_N. Qed.

Lemma size_grows bits : (0 <= bits)%Z -> size_at bits < size_at (bits + 1).
Proof. intros. rewrite size_next by easy. pose proof (gap_positive F bits). lra. Qed.

Lemma none_between bits y : (0 <= bits)%Z -> in_format y -> ~ size_at bits < y < size_at (bits + 1).
Proof.
  intros B G Y. generalize (nearest_inside F bits y B Y). rewrite nearest_exact by easy.
  destruct rounds_above; lra.
Qed.

Lemma directed_facts x : let (down, up) := (directed F Lower x, directed F Upper x) in
  in_format down /\ in_format up /\ down <= x <= up /\ down <= nearest_in F x <= up /\
  (forall y, in_format y -> y <= x -> y <= down) /\ (forall y, in_format y -> x <= y -> up <= y).
Proof.
  destruct (round_DN_pt radix2 exponents x) as (Gd & D & Greatest).
  destruct (round_UP_pt radix2 exponents x) as (Gu & U & Least). repeat split; try easy.
  - apply (nearest_le F) in D. now rewrite nearest_exact in D.
  - apply (nearest_le F) in U. now rewrite (nearest_exact (round _ _ _ _)) in U.
Qed.

Lemma down_before bits x : (0 <= bits)%Z -> x < size_at (bits + 1) <= nearest_in F x ->
  directed F Lower x = size_at bits.
Proof.
  intros B X. destruct (directed_facts x) as (Gd & _ & D & N & Greatest & Least).
  generalize (none_between _ _ B Gd) (size_grows _ B) (Greatest _ (size_format F _ B))
    (Least _ (size_format F _ B)). clear Greatest Least. lra.
Qed.

Lemma up_after bits x : (0 <= bits)%Z -> nearest_in F x = size_at bits -> size_at bits < x ->
  directed F Upper x = size_at (bits + 1).
Proof.
  intros B E X. destruct (directed_facts x) as (_ & Gu & D & N & Greatest & Least).
  assert (G : in_format (size_at (bits + 1))) by (apply size_format; lia).
  generalize (none_between _ _ B Gu) (size_grows _ B) (Greatest _ G) (Least _ G).
  clear Greatest Least. lra.
Qed.

Lemma size_of_last : size_at last = largest_in F.
Proof.
  unfold largest_in. rewrite <- size_past_last, size_next by now destruct F.
  replace (top_exponent F - precision F)%Z with (least_exponent F + scale_of F last)%Z
    by now destruct F.
  unfold gap_above. ring.
Qed.

Lemma size_is_finite bits : (0 <= bits <= last)%Z -> Rlt_bool (Rabs (size_at bits)) top = true.
Proof. intros B. now apply Rlt_bool_true, size_is_in. Qed.

Lemma finite_at_most x s y t : v_at_most (Finite x s) (Finite y t) = Rle_bool x y.
Proof.
  unfold v_at_most. cbn. case Rlt_bool_spec; case Req_bool_spec; case Rle_bool_spec; easy || lra.
Qed.

Lemma outward_if_finite towards x : 0 <= x -> nearest_in F x < top ->
  outward towards (Finite x false) = round_towards F towards (Finite x false).
Proof.
  intros X Top. pose proof (nearest_le F _ _ X) as Sign. rewrite nearest_0 in Sign.
  assert (G : in_format (nearest_in F x)) by (apply generic_format_round; typeclasses eauto).
  destruct (size_has_bits _ G (conj Sign Top)) as (bits & Bits & Range & Size).
  destruct (directed_facts x) as (_ & _ & _ & N & Greatest & Least).
  specialize (Greatest _ G). specialize (Least _ G).
  unfold outward, is_outside, stepped. cbn [round_to round_towards].
  rewrite (Rabs_pos_eq _ Sign), (Rlt_bool_true _ _ Top). cbn [is_infinite v_abs sign_of].
  rewrite (Rabs_pos_eq _ Sign), Bits, !finite_at_most. rewrite <- Size in *. clear Bits G Top Sign.
  destruct towards; cbn [is_lower eqb]; case Rle_bool_spec; intros Order.
  1, 3: replace (directed _ _ x) with (size_at bits) by lra; now rewrite size_is_finite.
  - assert (bits <> 0%Z) by (intros ->; rewrite size_first in Order; lra).
    rewrite (down_before (bits + -1)), size_is_finite, of_finite_bits; try easy; try lia.
    replace (bits + -1 + 1)%Z with bits by lia. lra.
  - rewrite (up_after bits) by easy. destruct (Z.eq_dec bits last) as [-> | Less].
    + rewrite size_past_last, Rlt_bool_false by apply Rle_abs. now destruct F.
    + now rewrite size_is_finite, of_finite_bits by lia.
Qed.

Lemma outward_if_infinite towards x : top <= nearest_in F x ->
  outward towards (Finite x false) = round_towards F towards (Finite x false).
Proof.
  intros Top. destruct (directed_facts x) as (_ & _ & _ & N & Greatest & _).
  assert (Last : (0 <= last)%Z) by now destruct F.
  assert (Overflows : forall y, top <= y -> Rlt_bool (Rabs y) top = false)
    by (intros y Y; apply Rlt_bool_false, (Rle_trans _ _ _ Y), Rle_abs).
  unfold outward, stepped. cbn [round_to round_towards]. rewrite (Overflows _ Top).
  destruct towards; [| now rewrite Overflows by lra].
  cbn [is_outside is_lower v_at_most v_less v_equal orb is_infinite sign_of eqb cond_Ropp].
  replace (last + 1 + -1)%Z with last by lia. rewrite of_finite_bits by lia.
  rewrite <- size_of_last. destruct (Rlt_or_le x top) as [Below | Above].
  - rewrite (down_before last), size_is_finite; try easy. now rewrite size_past_last.
  - rewrite Overflows; [easy |]. apply Greatest; [| easy].
    rewrite <- size_past_last. apply size_format. lia.
Qed.

Definition other_side (towards : side) : side := if towards then Upper else Lower.

Lemma negated_at_most a b : v_at_most (v_neg a) (v_neg b) = v_at_most b a.
Proof.
  destruct a as [| [] | x s], b as [| [] | y t]; try easy. cbn [v_neg]. rewrite !finite_at_most.
  do 2 case Rle_bool_spec; easy || lra.
Qed.

Lemma negated_twice a : v_neg (v_neg a) = a.
Proof. destruct a; cbn; now rewrite ?negb_involutive, ?Ropp_involutive. Qed.

Lemma negated_nearest a : round_to F (v_neg a) = v_neg (round_to F a).
Proof. destruct a; try easy. cbn. rewrite nearest_opp, Rabs_Ropp. now case Rlt_bool. Qed.

Lemma negated_step a step : stepped (v_neg a) step = v_neg (stepped a step).
Proof.
  unfold stepped. destruct a as [| s | x s]; try easy;
    cbn [v_neg v_abs is_infinite sign_of bits_of]; rewrite ?Rabs_Ropp;
    destruct of_bits, s; cbn [negb]; now rewrite ?negated_twice.
Qed.

Lemma negated_outward towards a :
  outward towards (v_neg a) = v_neg (outward (other_side towards) a).
Proof.
  unfold outward, is_outside. rewrite negated_nearest, !negated_at_most, negated_step.
  destruct towards; cbn [is_lower other_side]; (destruct v_at_most; [easy |]);
    now destruct (round_to F a) as [| [] | ? []].
Qed.

Lemma negated_rounding towards a :
  round_towards F towards (v_neg a) = v_neg (round_towards F (other_side towards) a).
Proof.
  destruct a as [| | x s]; try easy. cbn [v_neg round_towards]. unfold directed.
  destruct towards; cbn [other_side]; rewrite ?round_DN_opp, ?round_UP_opp, Rabs_Ropp;
    case Rlt_bool; try easy; destruct s; cbn; now rewrite ?Ropp_involutive.
Qed.

Theorem outward_is_directed towards a : is_consistent a ->
  outward towards a = round_towards F towards a.
Proof.
  assert (Positive : forall t x, 0 <= x ->
    outward t (Finite x false) = round_towards F t (Finite x false)).
  { intros t x X. destruct (Rlt_or_le (nearest_in F x) top);
      auto using outward_if_finite, outward_if_infinite. }
  destruct a as [| [] | x []]; [now destruct towards .. | | apply Positive]. cbn [is_consistent].
  intros X. rewrite <- (negated_twice (Finite x true)), negated_outward, negated_rounding.
  f_equal. apply Positive. lra.
Qed.

End Format.
